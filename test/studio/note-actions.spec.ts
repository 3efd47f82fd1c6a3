import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { editor, editorText, noteTabs, openNote, replaceText } from './editor-support'
import { selectedNode } from './graph-support'
import { note, smallProject } from './small-project'
import { expect, runCommand, test } from './support'

const rule = (id: string, title: string, fields: string) => note('rule', id, `${title}\n${fields}`, 'Some words.')

test('every action on a note has a preview and an undo', async ({ workspace }) => {
  const crlf = `\uFEFF${note('rule', 'rule-crlf', '重试', 'Ждите.')}`.replaceAll('\n', '\r\n')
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

  await test.step('accept from the editor keeps what was just typed, and the tab follows the file', async () => {
    await openNote(page, 'Newcomer')
    await replaceText(page, 'Some words', 'Fresh words')
    await fromEditor('Accept and promote')
    await expect(dialog).toContainText('review_status: approved')
    expect(text('rules/rule-new.md')).toBe('')
    await confirm('maturity: stable')
    expect(text('rules/rule-new.md')).toContain('Fresh words')
    await expect.poll(() => editorText(page)).toContain('maturity: stable')
  })

  await test.step('rename refuses a taken id, and updates links', async () => {
    await page.keyboard.press('F2')
    await dialog.getByLabel('New id').fill('rule-old')
    await expect(dialog.getByRole('alert')).toContainText('is taken')
    await expect(dialog.getByRole('button', { name: 'Rename' })).toBeDisabled()
    await dialog.getByLabel('New id').fill('rule-fresh')
    await confirm('[[rule-fresh]]')
    expect(text('rules/rule-old.md')).toContain('[[rule-fresh]]')
    await expect.poll(() => editorText(page)).toContain('id: rule-fresh')
  })

  await test.step('reject with a reason, and promote again, from the palette', async () => {
    await page.keyboard.press('ControlOrMeta+K')
    await page.keyboard.type('Reject')
    await page.keyboard.press('Enter')
    await dialog.getByLabel('Reason').fill('Too slow')
    await confirm('Too slow')
    expect(text('incubating/rules/rule-fresh.md')).toContain('rejected_reason: Too slow')
    await expect.poll(() => editorText(page)).toContain('Too slow')
    await fromEditor('Promote')
    await confirm('maturity: stable')
    expect(text('rules/rule-fresh.md')).not.toContain('Too slow')
  })

  await test.step('supersede and mark as duplicate from the explorer, and undo to the byte', async () => {
    const before = text('rules/rule-old.md')
    for (const [action, label, field] of [
      ['Supersede', 'Replaced by', 'superseded_by'],
      ['Mark as duplicate', 'Duplicate of', 'duplicate_of'],
    ]) {
      await fromExplorer('Veteran', action)
      await expect(dialog.getByRole('combobox', { name: label })).toBeFocused()
      await page.keyboard.type('Newcomer')
      await page.keyboard.press('Enter')
      await confirm(`${field}: rule-fresh`)
      expect(text('rules/rule-old.md')).not.toBe(before)
      await undo()
      await expect.poll(() => text('rules/rule-old.md')).toBe(before)
    }
  })

  await test.step('verify, archive, restore and reject from the graph', async () => {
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

  await test.step('a trashed note names who refers to it, and comes back byte for byte', async () => {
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

  await test.step('a new note comes from its template, under an id that is free', async () => {
    await page.keyboard.press('ControlOrMeta+N')
    await expect(dialog.getByLabel('Title')).toBeFocused()
    await page.keyboard.type('Old')
    await confirm('id: rule-old-2')
    await expect(editor(page)).toBeFocused()
    expect(text('incubating/rules/rule-old-2.md')).toMatch(/title: Old\n[^]*## Why/)
  })

  await test.step('govern and fix-all change nothing until they are confirmed', async () => {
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
})
