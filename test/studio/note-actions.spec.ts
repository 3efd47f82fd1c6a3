import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { editor, editorText, noteTabs, openNote, replaceText } from './editor-support'
import { selectedNode } from './graph-support'
import { note, smallProject } from './small-project'
import { expect, runCommand, test, type Workspace } from './support'

const rule = (id: string, title: string, fields: string) => note('rule', id, `${title}\n${fields}`, 'Some words.')

const crlf = `\uFEFF${note('rule', 'rule-crlf', '重试', 'Ждите.')}`.replaceAll('\n', '\r\n')

async function openShop(workspace: Workspace) {
  const root = smallProject(workspace, 'shop', {
    'incubating/rules/rule-new.md': rule('rule-new', 'Newcomer', 'maturity: incubating'),
    'rules/rule-crlf.md': crlf,
    'rules/rule-old.md': note('rule', 'rule-old', 'Veteran', 'See [[rule-new]] and [[rule-crlf]].'),
    'rules/rule-twin-a.md': note('rule', 'rule-twin-a', 'Twin'),
    'rules/rule-twin-b.md': note('rule', 'rule-twin-b', 'Twin'),
    'rules/rule-twice.md': rule('rule-twice', 'Twice', 'keywords: [x]\nkeywords: [x]'),
  })
  const file = (path: string) => join(root, '.project-knowledge', path)
  const text = (path: string) => (existsSync(file(path)) ? readFileSync(file(path), 'utf8') : '')
  const { page, app } = await workspace.launch(root)
  const dialog = page.getByRole('dialog')
  const undo = () => page.getByRole('button', { name: 'Undo', exact: true }).click()
  const fromEditor = async (name: string) => {
    await page.getByRole('button', { name: 'Note actions' }).click()
    await page.getByRole('menuitem', { name }).click()
  }
  const fromExplorer = async (title: string, name: string) => {
    await page.getByRole('treeitem', { name: title }).click({ button: 'right' })
    await page.getByRole('menuitem', { name }).click()
  }
  const confirm = async (shown: string) => {
    await expect(dialog.getByRole('list', { name: 'Changes' })).toContainText(shown)
    await page.keyboard.press('Enter')
    await dialog.waitFor({ state: 'hidden' })
  }
  return { page, app, dialog, text, undo, fromEditor, fromExplorer, confirm }
}

test('accept from the editor keeps what was just typed, and the tab follows the file', async ({ workspace }) => {
  const { page, dialog, text, fromEditor, confirm } = await openShop(workspace)
  await openNote(page, 'Newcomer')
  await replaceText(page, 'Some words', 'Fresh words')
  await fromEditor('Accept and promote')
  await expect(dialog).toContainText('review_status: approved')
  expect(text('rules/rule-new.md')).toBe('')
  await confirm('maturity: stable')
  expect(text('rules/rule-new.md')).toContain('Fresh words')
  await expect.poll(() => editorText(page)).toContain('maturity: stable')
})

test('rename refuses a taken id, and updates links', async ({ workspace }) => {
  const { page, dialog, text, confirm } = await openShop(workspace)
  await openNote(page, 'Newcomer')
  await page.keyboard.press('F2')
  await dialog.getByLabel('New id').fill('rule-old')
  await expect(dialog.getByRole('alert')).toContainText('is taken')
  await expect(dialog.getByRole('button', { name: 'Rename' })).toBeDisabled()
  await dialog.getByLabel('New id').fill('rule-fresh')
  await confirm('[[rule-fresh]]')
  expect(text('rules/rule-old.md')).toContain('[[rule-fresh]]')
  await expect.poll(() => editorText(page)).toContain('id: rule-fresh')
})

test('reject with a reason, and promote again, from the palette', async ({ workspace }) => {
  const { page, dialog, text, fromEditor, confirm } = await openShop(workspace)
  await openNote(page, 'Newcomer')
  await page.keyboard.press('ControlOrMeta+K')
  await page.keyboard.type('Reject')
  await page.keyboard.press('Enter')
  await dialog.getByLabel('Reason').fill('Too slow')
  await confirm('Too slow')
  expect(text('incubating/rules/rule-new.md')).toContain('rejected_reason: Too slow')
  await expect.poll(() => editorText(page)).toContain('Too slow')
  await fromEditor('Promote')
  await confirm('maturity: stable')
  expect(text('rules/rule-new.md')).not.toContain('Too slow')
})

test('supersede and mark as duplicate from the explorer, and undo to the byte', async ({ workspace }) => {
  const { page, dialog, text, undo, fromExplorer, confirm } = await openShop(workspace)
  const before = text('rules/rule-old.md')
  for (const [action, label, field] of [
    ['Supersede', 'Replaced by', 'superseded_by'],
    ['Mark as duplicate', 'Duplicate of', 'duplicate_of'],
  ]) {
    await fromExplorer('Veteran', action)
    await expect(dialog.getByRole('combobox', { name: label })).toBeFocused()
    await page.keyboard.type('Newcomer')
    await page.keyboard.press('Enter')
    await confirm(`${field}: rule-new`)
    expect(text('rules/rule-old.md')).not.toBe(before)
    await undo()
    await expect.poll(() => text('rules/rule-old.md')).toBe(before)
  }
})

test('verify, archive, restore and reject from the graph', async ({ workspace }) => {
  const { page, dialog, text, fromExplorer, confirm } = await openShop(workspace)
  await fromExplorer('Veteran', 'Show in graph')
  await selectedNode(page).getByRole('button', { name: 'Verify' }).click()
  await confirm('last_verified_at')
  await selectedNode(page).getByRole('button', { name: 'Archive' }).click()
  await confirm('status: archived')
  expect(text('incubating/rules/rule-old.md')).toContain('last_verified_at')
  await selectedNode(page).getByRole('button', { name: 'Restore' }).click()
  await confirm('status: active')
  await selectedNode(page).getByRole('button', { name: 'Reject' }).click()
  await dialog.getByLabel('Reason').fill('Outdated')
  await confirm('Outdated')
  expect(text('incubating/rules/rule-old.md')).toContain('rejected_reason: Outdated')
})

test('a trashed note names who refers to it, and comes back byte for byte', async ({ workspace }) => {
  const { page, app, dialog, text, undo, fromEditor } = await openShop(workspace)
  await openNote(page, 'Newcomer')
  // The real trash would keep the test's file on the developer's machine.
  await app.evaluate(
    ({ shell }, bin) => {
      shell.trashItem = (path) => process.getBuiltinModule('fs').promises.rename(path, bin)
    },
    join(workspace.folder, 'trashed.md'),
  )
  await openNote(page, 'rule-crlf')
  await fromEditor('Move to trash')
  await expect(dialog.getByRole('listitem')).toHaveText(['Veteran'])
  await dialog.getByRole('button', { name: 'Move to trash' }).click()
  await expect(noteTabs(page)).toHaveCount(1)
  expect(readFileSync(join(workspace.folder, 'trashed.md'), 'utf8')).toBe(crlf)
  expect(text('rules/rule-crlf.md')).toBe('')
  await undo()
  await expect.poll(() => text('rules/rule-crlf.md')).toBe(crlf)
})

test('a new note comes from its template, under an id that is free', async ({ workspace }) => {
  const { page, dialog, text, confirm } = await openShop(workspace)
  await openNote(page, 'Veteran')
  await page.keyboard.press('ControlOrMeta+N')
  await expect(dialog.getByLabel('Title')).toBeFocused()
  await page.keyboard.type('Old')
  await confirm('id: rule-old-2')
  await expect(editor(page)).toBeFocused()
  expect(text('incubating/rules/rule-old-2.md')).toMatch(/title: Old\n[^]*## Why/)
})

test('govern and fix-all change nothing until they are confirmed', async ({ workspace }) => {
  const { page, dialog, text, confirm } = await openShop(workspace)
  await openNote(page, 'Veteran')
  await page.keyboard.press('ControlOrMeta+K')
  await page.keyboard.type('Govern')
  await page.keyboard.press('Enter')
  await expect(dialog).toContainText('duplicate_of: rule-twin-a')
  expect(text('rules/rule-twin-b.md')).not.toBe('')
  await confirm('rule-twin-b')
  expect(text('rules/rule-twin-b.md')).toBe('')

  await runCommand(page, 'Show problems')
  await page.getByRole('button', { name: 'Apply all safe fixes' }).click()
  await confirm('rule-twice')
  expect(text('rules/rule-twice.md').match(/keywords/g)).toHaveLength(1)
})
