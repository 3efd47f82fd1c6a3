import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { commitAll } from '../support/git'
import { editorText, replaceText } from './editor-support'
import { note, smallProject } from './small-project'
import { expect, quickOpen, test, type Workspace } from './support'

const PRACTICE = `---
# owner: web
id: http
type: practice
title: Call the API
status: active   # keep
last_verified_at: 2026-03-04
keywords: [a, b]
ticket: 1.10
source_evidence:
- path: src/client.ts
  symbol: send
---
Use the shared client for every request.
`.replaceAll('\n', '\r\n')

const OPTION = note('option', 'way', 'One way\nscore_breakdown:\n    risk:  5 # low\n    efficiency: 9')

async function inspectPractice(workspace: Workspace) {
  const root = smallProject(workspace, 'shop', {
    'practices/http.md': PRACTICE,
    'options/way.md': OPTION,
    'contexts/web.md': note('context', 'web', 'Rule-like context', 'See [[http]].'),
  })
  workspace.write('shop', {
    'src/client.ts': `${'// filler\n'.repeat(200)}export function send() {}\n`,
    'src/retry.ts': '',
  })
  commitAll(root, 'Write the notes')
  const file = join(root, '.project-knowledge/practices/http.md')
  let expected = PRACTICE
  const expectChange = (from: string, to: string) => {
    expected = expected.replace(from, to)
    return expect.poll(() => readFileSync(file, 'utf8')).toBe(expected)
  }
  const { app, page } = await workspace.launch(root)
  const panel = (name: string) => page.getByRole('region', { name, exact: true })
  const form = panel('Properties')
  const dialog = page.getByRole('dialog')
  await quickOpen(page, 'Call the API')
  return { root, file, app, page, panel, form, dialog, expectChange }
}

test('the form and the text follow each other, and an edit changes only the bytes of its field', async ({
  workspace,
}) => {
  const { page, form, expectChange } = await inspectPractice(workspace)
  await expect(form.getByLabel('Last verified')).toHaveValue('2026-03-04')
  await expect(form).toContainText(/ticket\s*1\.10/)
  await form.getByLabel('Status').selectOption('Archived')
  await expectChange('active   # keep', 'archived   # keep')

  await expect.poll(() => editorText(page)).toContain('status: archived')
  await replaceText(page, '2026-03-04', '2026-03-05')
  await expect(form.getByLabel('Last verified')).toHaveValue('2026-03-05')
  await form.getByLabel('Last verified').fill('2026-04-01')
  await form.getByLabel('Last verified').press('Enter')
  await expectChange('2026-03-04', '2026-04-01')

  await form.getByLabel('Add a property').selectOption('Rules')
  await page.keyboard.type('rule')
  await expect(form.getByRole('listbox').getByRole('option')).toHaveText(['Rule of shop'])
  await page.keyboard.press('Enter')
  await expectChange('send\r\n', 'send\r\nrules:\r\n  - rule-own\r\n')
})

test('text from an input method is saved only once it is composed', async ({ workspace }) => {
  const { page, form, expectChange } = await inspectPractice(workspace)
  const input = await page.context().newCDPSession(page)
  const compose = async () => {
    for (const text of ['h', 'hu', "huan'cun"]) {
      await input.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length })
    }
    await input.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Enter', windowsVirtualKeyCode: 229 })
  }
  await form.getByRole('textbox', { name: 'Title' }).press('End')
  await page.keyboard.type(' 2')
  await page.keyboard.press('Enter')
  await compose()
  await expectChange('the API', 'the API 2')
  await input.send('Input.insertText', { text: '缓存' })
  await expectChange('API 2', 'API 2缓存')

  await form.getByLabel('Add to Keywords').focus()
  await compose()
  await input.send('Input.insertText', { text: '缓存' })
  await page.keyboard.press('Enter')
  await expectChange('[a, b]', '[a, b, 缓存]')
})

test('evidence is added, and opens at the cited code', async ({ workspace }) => {
  const { app, page, panel, dialog, expectChange } = await inspectPractice(workspace)
  await panel('Evidence').getByRole('combobox').fill('retry')
  await panel('Evidence').getByRole('option').click()
  await expectChange('send\r\n', 'send\r\n- src/retry.ts\r\n')

  await panel('Evidence').getByRole('button', { name: 'src/client.ts send' }).click()
  await expect(dialog.locator('.cm-cited')).toHaveText('export function send() {}')
  await expect(dialog.locator('.cm-cited').getByText('export', { exact: true })).toBeInViewport()
  await app.evaluate(({ shell }) => {
    shell.openExternal = async (url) => void (process.env.OPENED_URL = url)
  })
  await dialog.getByRole('button', { name: 'Open in an editor' }).click()
  await page.getByRole('menuitem', { name: 'Zed' }).click()
  await expect
    .poll(() => app.evaluate(() => process.env.OPENED_URL))
    .toMatch(/^zed:\/\/file\/.*\/shop\/src\/client\.ts:201$/)
  await dialog.getByRole('button', { name: 'Close' }).click()
})

test('backlinks are listed, and the history shows uncommitted edits', async ({ workspace }) => {
  const { page, panel, form, dialog, expectChange } = await inspectPractice(workspace)
  await form.getByLabel('Status').selectOption('Archived')
  await expectChange('active   # keep', 'archived   # keep')
  await form.getByRole('textbox', { name: 'Title' }).fill('Call the API 2')
  await page.keyboard.press('Enter')
  await expectChange('the API', 'the API 2')
  await panel('Evidence').getByRole('combobox').fill('retry')
  await panel('Evidence').getByRole('option').click()
  await expectChange('send\r\n', 'send\r\n- src/retry.ts\r\n')

  await expect(panel('Backlinks').getByRole('option')).toHaveText([/Rule-like context\s*Link/])
  await expect(panel('History')).toContainText('Write the notes')
  await panel('History').getByRole('button', { name: 'Not committed yet' }).click()
  await expect(dialog.getByRole('deletion')).toContainText(['title: Call the API', 'status: active'])
  await expect(dialog.getByRole('insertion')).toContainText(['status: archived', '- src/retry.ts'])
  await page.keyboard.press('Escape')
})

test('a score is edited without losing its comment', async ({ workspace }) => {
  const { root, page, form } = await inspectPractice(workspace)
  await quickOpen(page, 'One way')
  await form.getByRole('spinbutton', { name: 'Risk' }).fill('17')
  await page.keyboard.press('Enter')
  await expect
    .poll(() => readFileSync(join(root, '.project-knowledge/options/way.md'), 'utf8'))
    .toBe(OPTION.replace('5 # low', '17 # low'))
})

test('broken front matter is pointed at, and never rewritten', async ({ workspace }) => {
  const { file, page, form } = await inspectPractice(workspace)
  await expect(form.getByLabel('Last verified')).toBeVisible()
  const broken = '---\ntitle: [a\n  b: {\n---\nBody\n'
  writeFileSync(file, broken)
  await expect(form.getByRole('alert')).toContainText(/Go to line [23]/)
  await form.getByLabel('Type').selectOption('Rule')
  await expect(form.getByRole('alert')).toContainText('Cannot set "type"')
  await page.keyboard.press('ControlOrMeta+S')
  expect(readFileSync(file, 'utf8')).toBe(broken)
})
