import { readFileSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { test } from './browser-support'
import { cursorLine, editor, typeAfter } from './editor-support'
import { note, smallProject } from './small-project'
import { expect, quickOpen, showView } from './support'

const OPTION = note('option', 'way', 'One way\nscore_breakdown:\n  risk: 5')

/** Holds the page's calls of one operation until the returned function is called. */
async function hold(page: Page, operation: string) {
  const { promise: released, resolve: release } = Promise.withResolvers<undefined>()
  await page.route('**/*', async (route) => {
    if (route.request().postData()?.includes(`"name":"${operation}"`)) await released
    await route.fallback()
  })
  return () => release(undefined)
}

test('what loads late takes the focus only if the user has not moved on', async ({ workspace, serve, tabs }) => {
  const root = smallProject(workspace, 'shop', {
    'options/way.md': OPTION,
    'rules/menu.md': note('rule', 'menu', 'Behind a menu', 'Second note.'),
    'rules/waited.md': note('rule', 'waited', 'Waited for', 'Third note.'),
  })
  const page = await tabs.newPage()
  const finishLint = await hold(page, 'lint')
  await page.goto((await serve(root)).url)
  await page.getByRole('tree').first().waitFor()
  const risk = page.getByRole('spinbutton', { name: 'Risk' })

  await test.step('keys meant for a field do not land in the note', async () => {
    const finishReading = await hold(page, 'readNote')
    await quickOpen(page, 'One way')
    await risk.fill('1')
    finishReading()
    await expect(editor(page)).toBeVisible()
    await page.keyboard.type('7\n')
    await expect
      .poll(() => readFileSync(join(root, '.project-knowledge/options/way.md'), 'utf8'))
      .toBe(OPTION.replace('risk: 5', 'risk: 17'))
  })

  await test.step('nor in the list of problems', async () => {
    await page.keyboard.press('ControlOrMeta+Shift+M')
    await risk.click()
    finishLint()
    await expect(page.getByRole('treeitem', { name: /way\.md/ })).toBeVisible()
    await expect(risk).toBeFocused()
  })

  await test.step('a menu stays open', async () => {
    const finishReading = await hold(page, 'readNote')
    await quickOpen(page, 'Behind a menu')
    await page.getByRole('treeitem', { name: 'Rule of shop' }).click({ button: 'right' })
    await expect(page.getByRole('menu')).toBeFocused()
    finishReading()
    await expect(editor(page)).toContainText('Second note.')
    await expect(page.getByRole('menu')).toBeFocused()
    await page.keyboard.press('Escape')
  })

  await test.step('a user who waits gets the editor, also on coming back to it', async () => {
    const finishReading = await hold(page, 'readNote')
    await quickOpen(page, 'Waited for')
    await showView(page, 'Overview')
    await showView(page, 'Editor')
    finishReading()
    await expect(editor(page)).toContainText('Third note.')
    await expect(editor(page)).toBeFocused()
  })

  await test.step('the cursor stays where it was when a busy page closes the palette', async () => {
    // Folded front matter would hide the fault: a caret inside it is ignored.
    await page.keyboard.press('ControlOrMeta+Shift+E')
    await expect(editor(page)).toContainText('id: waited')
    await typeAfter(page, 'Third', '')
    await editor(page).evaluate((content) => {
      const stall = () => {
        const end = Date.now() + 250
        while (Date.now() < end);
      }
      content.addEventListener('focusin', stall, { once: true })
    })
    await page.keyboard.press('ControlOrMeta+K')
    await expect(page.getByRole('dialog').getByRole('combobox')).toBeFocused()
    await page.keyboard.press('Escape')
    await expect(editor(page)).toBeFocused()
    await page.keyboard.type(' and last')
    expect(await cursorLine(page)).toBe('Third and last note.')
  })

  await test.step('a tab that follows its moved file leaves the focus where it is', async () => {
    const moveTo = async (from: string, to: string) => {
      renameSync(join(root, '.project-knowledge/rules', from), join(root, '.project-knowledge/rules', to))
      await expect(page.getByRole('main')).toContainText(to)
    }
    await moveTo('waited.md', 'first.md')
    await expect(editor(page)).toBeFocused()

    const search = page.getByRole('searchbox', { name: 'Search notes' })
    await search.click()
    await moveTo('first.md', 'second.md')
    await expect(search).toBeFocused()

    await page.getByRole('treeitem', { name: 'Rule of shop' }).click({ button: 'right' })
    await expect(page.getByRole('menu')).toBeFocused()
    await moveTo('second.md', 'third.md')
    await expect(page.getByRole('menu')).toBeFocused()
  })
})

test('until lint answers, Health shows its last result and says so', async ({ workspace, serve, tabs }) => {
  const root = smallProject(workspace, 'shop', { 'rules/open.md': '---\nid: rule-open\n' })
  const page = await tabs.newPage()
  const health = page.getByRole('main').getByRole('region', { name: 'Health' })
  await page.goto((await serve(root)).url)
  await expect(health).toContainText('1 error')

  rmSync(join(root, '.project-knowledge/rules/open.md'))
  const finishLint = await hold(page, 'lint')
  await page.reload()
  await expect(health).toContainText(/Last result, checking again.*1 error/)
  finishLint()
  await expect(health).not.toContainText(/Last result|error/)
})
