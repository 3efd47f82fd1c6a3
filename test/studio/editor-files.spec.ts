import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, utimesSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { cursorLine, editor, editorText, inputMethod, noteTabs, openNote, saveNote, typeAfter } from './editor-support'
import { note, smallProject } from './small-project'
import { expect, showView, test } from './support'

const RULE = note('rule', 'rule-a', 'Alpha', 'one\n\ntwo\n\nthree')
const vaultFile = (root: string, path: string) => join(root, '.project-knowledge', path)
const read = (file: string) => readFileSync(file, 'utf8')

test('a save changes only the bytes typed, and a file that cannot be saved says so', async ({ workspace }) => {
  const endings = {
    crlf: '\uFEFF---\r\ntitle: Windows\r\n---\r\none\r\ntwo\r\n',
    mixed: '---\r\ntitle: Mixed\n---\r\none\ntwo\r\n',
  }
  const root = smallProject(workspace, 'bytes', {
    'rules/crlf.md': endings.crlf,
    'rules/mixed.md': endings.mixed,
    'rules/damaged.md': '---\nid: damaged\ntype: rule\ntitle: One\n<<<<<<< HEAD\n---\n',
  })
  const gbk = Buffer.concat([Buffer.from(note('rule', 'legacy', 'Legacy')), Buffer.of(0xbb, 0xba, 0xb4, 0xe6)])
  writeFileSync(vaultFile(root, 'rules/legacy.md'), gbk)
  const { page } = await workspace.launch(root)

  for (const [name, text] of Object.entries(endings)) {
    await openNote(page, name)
    await typeAfter(page, 'one', '!')
    if (name === 'crlf') await saveNote(page)
    await expect.poll(() => read(vaultFile(root, `rules/${name}.md`))).toBe(text.replace('one', 'one!'))
  }

  await openNote(page, 'legacy')
  await expect(page.getByRole('alert')).toContainText('not UTF-8')
  const shown = await editorText(page)
  await page.keyboard.type('x')
  await page.keyboard.press('ControlOrMeta+S')
  expect(await editorText(page)).toBe(shown)
  expect(readFileSync(vaultFile(root, 'rules/legacy.md'))).toEqual(gbk)

  await openNote(page, 'damaged')
  await expect(editor(page).locator('.cm-lintRange-error').first()).toBeVisible()
  await expect.poll(() => cursorLine(page)).toBe('<<<<<<< HEAD')
})

test('outside changes reload, merge, move and delete a note without losing text', async ({ workspace }) => {
  const root = smallProject(workspace, 'outside', { 'rules/rule-a.md': RULE })
  let file = vaultFile(root, 'rules/rule-a.md')
  const change = (from: string, to: string) => {
    writeFileSync(`${file}.tmp`, read(file).replace(from, to))
    renameSync(`${file}.tmp`, file)
  }
  const { page } = await workspace.launch(root)
  const ime = await inputMethod(page)
  const merge = page.getByRole('dialog', { name: 'Compare and merge' })
  await openNote(page, 'Alpha')

  await test.step('a clean note reloads under the cursor', async () => {
    await typeAfter(page, 'two', '')
    change('one', 'one and more')
    await expect(editor(page)).toContainText('one and more')
    renameSync(file, `${file}~`)
    writeFileSync(file, read(`${file}~`).replace('one and more', 'first'))
    rmSync(`${file}~`)
    await expect(editor(page)).toContainText('first')
    await page.keyboard.type('!')
    utimesSync(file, new Date(), new Date())
    await expect.poll(() => read(file)).toContain('first\n\ntwo!\n')
    await expect(page.getByRole('alert')).toHaveCount(0)
  })

  await test.step('changes to different lines merge', async () => {
    await ime.compose('huan')
    change('first', 'FIRST')
    await ime.commit('缓')
    await page.getByRole('button', { name: 'Compare and merge' }).click()
    expect(read(file)).toContain('FIRST\n\ntwo!\n')
    await merge.getByRole('button', { name: 'Save merged' }).click()
    await expect.poll(() => read(file)).toContain('FIRST\n\ntwo!缓\n')
  })

  await test.step('changes to one line are both offered', async () => {
    await typeAfter(page, 'three', '')
    await ime.compose('cun')
    change('three', 'THREE')
    await ime.commit('存')
    await page.getByRole('button', { name: 'Compare and merge' }).click()
    await expect(merge.getByRole('textbox', { name: 'Merged' })).toContainText(/three存.*THREE/)
    await expect(merge.getByRole('button', { name: 'Save merged' })).toBeDisabled()
    await merge.getByRole('button', { name: 'Keep mine' }).click()
    await expect.poll(() => read(file)).toContain('three存')
    await page.getByRole('button', { name: 'Use the other' }).click()
    await expect.poll(() => read(file)).toContain('THREE')
  })

  await test.step('the tab follows a move', async () => {
    const old = file
    file = vaultFile(root, 'incubating/rules/rule-a.md')
    mkdirSync(dirname(file), { recursive: true })
    renameSync(old, file)
    await expect(noteTabs(page)).toHaveAttribute('title', /incubating/)
    await typeAfter(page, 'THREE', '?')
    await saveNote(page)
    expect(read(file)).toContain('THREE?')
    expect(existsSync(old)).toBe(false)
  })

  await test.step('a deleted file can be restored', async () => {
    const text = read(file)
    rmSync(file)
    await page.getByRole('button', { name: 'Restore the file' }).click()
    await expect(page.getByRole('alert')).toHaveCount(0)
    expect(read(file)).toBe(text)
  })
})

test('unsaved text survives a crash', async ({ workspace }) => {
  const root = smallProject(workspace, 'crash', { 'rules/rule-a.md': RULE })
  const file = vaultFile(root, 'rules/rule-a.md')
  const { app, page } = await workspace.launch(root)
  await openNote(page, 'rule-own')
  await openNote(page, 'Alpha')
  await typeAfter(page, 'three', '')
  const ime = await inputMethod(page)
  await ime.compose('unsaved')
  writeFileSync(file, RULE.replace('one', 'ONE'))
  await ime.commit('未保存')
  await expect(page.getByRole('alert')).toContainText('changed on disk')
  await page.keyboard.press('ControlOrMeta+W')
  await page.getByRole('dialog', { name: 'Discard unsaved text?' }).getByRole('button', { name: 'Cancel' }).click()
  const closed = app.waitForEvent('close')
  app.process().kill('SIGKILL')
  await closed

  const again = (await workspace.launch(root)).page
  await showView(again, 'Editor')
  await noteTabs(again).filter({ hasText: 'Alpha' }).click()
  await again.getByRole('button', { name: 'Compare and merge' }).click()
  await again.getByRole('button', { name: 'Save merged' }).click()
  await expect.poll(() => read(file)).toBe(RULE.replace('one', 'ONE').replace('three', 'three未保存'))
})
