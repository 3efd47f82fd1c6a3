import { once } from 'node:events'
import { readFileSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { runPk } from '../support/projects'
import { test } from './browser-support'
import { editor, editorText, noteTabs, openNote, replaceText, saveNote } from './editor-support'
import { clickNode, expectNodesDrawn, nodePixels, selectedNode } from './graph-support'
import { note, smallProject } from './small-project'
import { DEMO, expect, projectButton, showView } from './support'

const NAME = 'my #1 项目 100%'

async function downloadedBy(page: Page, button: string) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: button }).click(),
  ])
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) }
}

test('explore, edit, follow outside changes and export, in a browser', async ({ workspace, serve, tabs }) => {
  const root = workspace.copy(DEMO, NAME)
  const page = await tabs.newPage()
  await page.goto((await serve(root)).url)
  await expect(page).toHaveTitle(`${NAME} – PK Studio`)

  await showView(page, 'Graph')
  await expectNodesDrawn(page, 'option-keyed-retry')
  expect(await nodePixels(page, (await downloadedBy(page, 'Export PNG')).bytes)).toBeGreaterThan(40)
  await clickNode(page, 'option-keyed-retry')
  await selectedNode(page).getByRole('button', { name: 'Open' }).first().click()
  await expect(editor(page)).toBeVisible()

  const file = join(root, '.project-knowledge/options/option-keyed-retry.md')
  const original = readFileSync(file, 'utf8')
  await replaceText(page, 'status: active', 'status: shelved')
  await expect(page.locator('.cm-lintRange-error')).toHaveText('shelved')
  await replaceText(page, 'shelved', 'active # 已核对')
  await saveNote(page)
  const saved = original.replace('status: active', 'status: active # 已核对')
  expect(readFileSync(file, 'utf8')).toBe(saved)
  writeFileSync(file, `${saved}\n外部修改\n`)
  await expect.poll(() => editorText(page)).toContain('外部修改')
  await page.screenshot({ path: test.info().outputPath('editor.png') })

  await test.step('cited code is handed to an editor by its link', async () => {
    await page
      .getByRole('region', { name: 'Evidence' })
      .getByRole('button', { name: /^src\// })
      .first()
      .click()
    const dialog = page.getByRole('dialog')
    await dialog.getByRole('button', { name: 'Open in' }).click()
    await expect(page.getByRole('button', { name: 'Show in file manager', includeHidden: true })).toHaveCount(0)
    // Cancelled, so that no real editor starts.
    await page.evaluate(() =>
      navigation.addEventListener('navigate', (event) => {
        event.preventDefault()
        document.body.dataset.link = event.destination.url
      }),
    )
    await page.getByRole('menuitem', { name: 'Zed' }).click()
    const link = new RegExp(`^zed://file/.*/${encodeURIComponent(NAME)}/src/.*:\\d+$`)
    await expect(page.locator('body')).toHaveAttribute('data-link', link)
    await dialog.getByRole('button', { name: 'Close' }).click()
  })

  await test.step('what needs the desktop is not offered, and keys that browsers keep have stand-ins', async () => {
    await page.keyboard.press('ControlOrMeta+K')
    const offered = { 'Move to trash': 0, 'Open a project': 0, 'Close project': 0, Rename: 1 }
    for (const [name, count] of Object.entries(offered)) {
      await page.getByRole('dialog').getByRole('combobox').fill(name)
      await expect(page.getByRole('option', { name })).toHaveCount(count)
    }
    await page.keyboard.press('Escape')
    await projectButton(page, NAME).click({ button: 'right' })
    await expect(page.getByRole('menuitem')).toHaveText(['Copy path'])
    await page.getByRole('menuitem').click()
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(root)
    await expect(noteTabs(page)).toHaveCount(1)
    await page.keyboard.press(process.platform === 'darwin' ? 'Control+Alt+W' : 'Alt+W')
    await expect(noteTabs(page)).toHaveCount(0)
  })

  await page.reload()
  await showView(page, 'Bundle')
  const { stdout } = runPk(['bundle', root, 'retry the payment call'], { env: workspace.env })
  await page.getByRole('textbox', { name: 'Task' }).fill('retry the payment call')
  await expect.poll(() => page.getByRole('region', { name: 'Bundle text' }).textContent()).toBe(stdout)
  expect(await downloadedBy(page, 'Save…')).toEqual({ name: 'bundle.md', bytes: Buffer.from(stdout) })
})

test('a note loads and runs nothing, and a web link opens without the token', async ({ workspace, serve, tabs }) => {
  const visits: { url?: string; referer?: string }[] = []
  const site = createServer(({ url, headers: { referer } }, response) => {
    visits.push({ url, referer })
    response.writeHead(200, { 'content-type': 'text/html' }).end('<link rel="icon" href="data:,">')
  }).unref()
  await once(site.listen(0, '127.0.0.1'), 'listening')
  const remote = `http://127.0.0.1:${(site.address() as AddressInfo).port}`
  const run = `document.body.dataset.ran='yes'`
  const body = [
    'Text.',
    `![remote](${remote}/a.png) ![local](picture.svg) <img src="${remote}/b.png" onerror="${run}">`,
    `<script>${run}</script>`,
    `[trap](javascript:${run}) [manual](${remote}/manual)`,
  ].join('\n\n')
  const root = smallProject(workspace, 'shop', {
    'rules/rule-markup.md': note('rule', 'rule-markup', 'Markup', body),
    'rules/picture.svg': `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><image href="${remote}/c.png"/></svg>`,
  })
  const page = await tabs.newPage()
  await page.goto((await serve(root)).url)
  await projectButton(page, 'shop').waitFor()
  await openNote(page, 'Markup')

  for (const shown of [editor(page), page.getByRole('article', { name: 'Reading mode' })]) {
    await expect(shown.getByRole('img', { name: 'local' })).toHaveJSProperty('naturalWidth', 9)
    await expect(shown.getByText('remote', { exact: true })).toHaveAttribute('title', /not loaded/)
    await expect(shown).toContainText('<script>')
    await shown.getByText('trap').click()
    if (await editor(page).isVisible()) await page.keyboard.press('ControlOrMeta+E')
  }
  const [opened] = await Promise.all([tabs.waitForEvent('page'), page.getByRole('link', { name: 'manual' }).click()])
  await opened.waitForLoadState()
  site.close()

  expect(await opened.evaluate(() => window.opener)).toBeNull()
  expect(visits).toEqual([{ url: '/manual', referer: undefined }])
  await expect(page.locator('body')).not.toHaveAttribute('data-ran')
})

test('a hidden tab catches up, and text typed while the server is down is kept', async ({ workspace, serve, tabs }) => {
  const root = smallProject(workspace, 'shop', { 'rules/rule-kept.md': note('rule', 'rule-kept', 'Kept', 'First.') })
  const file = join(root, '.project-knowledge/rules/rule-kept.md')
  const first = await serve(root)
  const page = await tabs.newPage()
  await page.goto(first.url)
  await projectButton(page, 'shop').waitFor()
  await openNote(page, 'Kept')
  const setHidden = (value: boolean) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true })
      document.dispatchEvent(new Event('visibilitychange'))
    }, value)

  await Promise.all([
    page.waitForEvent('requestfailed', (request) => request.url().endsWith('/events')),
    setHidden(true),
  ])
  writeFileSync(file, note('rule', 'rule-kept', 'Kept', 'Second.'))
  await setHidden(false)
  await expect.poll(() => editorText(page)).toContain('Second.')

  await first.stop()
  await expect(page.getByText('is not answering').first()).toBeVisible()
  await replaceText(page, 'Second.', 'Typed offline.')
  const second = await serve(root, new URL(first.url).port)
  await expect(page.getByText('was started again').first()).toBeVisible()
  await page.screenshot({ path: test.info().outputPath('restarted.png') })
  const asked: string[] = []
  page.on('dialog', (dialog) => void dialog.accept().then(() => asked.push(dialog.type())))
  await page.goto(second.url)

  await expect.poll(() => readFileSync(file, 'utf8')).toContain('Typed offline.')
  expect(asked).toEqual(['beforeunload'])
  expect(workspace.pageErrors.splice(0).filter((error) => !error.includes('Failed to load resource'))).toEqual([])
})
