import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { editor, editorText, inputMethod, noteTabs, openNote, replaceText, saveNote, typeAfter } from './editor-support'
import { note, smallProject } from './small-project'
import { expect, test, type Workspace } from './support'

const RULE = `---
id: rule-a
type: rule
title: 'No console'   # short
summary: Keep quiet
stale_after_days: 5
source_evidence: src/a.ts # c
---
When is it the wrong choice?

Last line
`.replaceAll('\n', '\r\n')

async function openRule(workspace: Workspace) {
  const root = smallProject(workspace, 'shop', {
    'rules/rule-a.md': RULE,
    'practices/mail.md': note('practice', 'mail', 'Sending mail'),
  })
  workspace.write('shop', { 'src/a.ts': '', 'src/context.ts': '', 'src/request.ts': '' })
  const file = join(root, '.project-knowledge/rules/rule-a.md')
  const read = () => readFileSync(file, 'utf8')
  const { page } = await workspace.launch(root)
  await openNote(page, 'No console')
  return {
    root,
    file,
    page,
    read,
    change: (from: string, to: string) => writeFileSync(file, read().replace(from, to)),
    panel: (name: string) => page.getByRole('region', { name, exact: true }),
    status: page.locator('.save-status'),
    dialog: page.getByRole('dialog'),
  }
}

test('the text comes through undo, outside changes, deletion, a rename and a reload', async ({ workspace }) => {
  const { root, file, page, read, change, panel, status, dialog } = await openRule(workspace)

  await test.step('folded front matter is not edited', async () => {
    await page.keyboard.press('Backspace')
    await page.keyboard.press('Backspace')
    await page.keyboard.press('Alt+ArrowUp')
    expect(await editorText(page)).toBe(RULE.replaceAll('\r', ''))
  })

  await test.step('undo does not reach across a change on disk', async () => {
    await replaceText(page, 'When is it the wrong choice?', 'Use the logger instead.')
    await saveNote(page)
    writeFileSync(file, RULE)
    await expect(editor(page)).toContainText('wrong choice')
    await page.keyboard.type('!')
    for (let n = 0; n < 3; n++) await page.keyboard.press('ControlOrMeta+Z')
    await saveNote(page)
    expect(read()).toBe(RULE)
  })

  await test.step('the version that was replaced is restored from the history', async () => {
    await expect(panel('History')).toContainText('for 30 days')
    await panel('History').getByRole('button', { name: 'Saved by you' }).last().click()
    await expect(dialog.getByRole('insertion')).toHaveText('Use the logger instead.')
    await dialog.getByRole('button', { name: 'Restore this version' }).click()
    await expect.poll(read).toBe(RULE.replace('When is it the wrong choice?', 'Use the logger instead.'))
  })

  await test.step('a deleted file comes back with the same bytes', async () => {
    const bytes = read()
    rmSync(file)
    await page.getByRole('button', { name: 'Restore the file' }).click()
    await expect(status).toHaveText('Saved')
    expect(read()).toBe(bytes)
  })

  await test.step('the tab follows a rename and its undo', async () => {
    await expect(panel('Properties')).toBeVisible()
    await page.keyboard.press('F2')
    await dialog.getByLabel('New id').fill('rule-b')
    await dialog.getByRole('button', { name: 'Rename' }).click()
    await expect(noteTabs(page)).toHaveAttribute('title', /rule-b/)
    await page.getByRole('button', { name: 'Undo', exact: true }).click()
    await expect(noteTabs(page)).toHaveAttribute('title', /rule-a/)
    await expect(status).toHaveText('Saved')
    expect(readdirSync(join(root, '.project-knowledge/rules'))).toEqual(['rule-a.md', 'rule-own.md'])
  })

  await test.step('a reload during a conflict keeps the last words', async () => {
    const ime = await inputMethod(page)
    await typeAfter(page, 'Last line', '')
    await ime.compose('huan')
    change('logger', 'LOGGER')
    await ime.commit('缓')
    await expect(page.getByRole('button', { name: 'Compare and merge' })).toBeVisible()
    const reloaded = page.waitForEvent('load')
    // In one task, so that no write to the browser's database can end in between.
    await page.evaluate(() => {
      for (const letter of ' last words') document.execCommand('insertText', false, letter)
      location.reload()
    })
    await reloaded
    await expect(page.getByRole('button', { name: 'Compare and merge' })).toBeVisible()
    expect(await editorText(page)).toContain('Last line缓 last words')
  })
})

test('what is typed in a field is taken, or stays with the reason', async ({ workspace }) => {
  const { root, page, read, change, panel, status, dialog } = await openRule(workspace)
  const [form, evidence] = [panel('Properties'), panel('Evidence')]
  const summary = form.getByRole('textbox', { name: 'Summary' })

  await test.step('a field with the focus follows an outside change', async () => {
    await summary.press('End')
    await page.keyboard.type(' now')
    await expect.poll(read).toContain('Keep quiet now')
    change('Keep quiet', 'Stay quiet')
    await expect(summary).toHaveValue('Stay quiet now')
    await page.keyboard.type('!')
    await expect.poll(read).toContain('summary: Stay quiet now!')
  })

  await test.step('one that meets text still being typed is a conflict', async () => {
    const ime = await inputMethod(page)
    await ime.compose('huan')
    await expect(status).toHaveText('Not saved')
    change('Stay quiet', 'Be quiet')
    await expect.poll(() => editorText(page)).toContain('Be quiet')
    await ime.commit('缓')
    await page.getByRole('button', { name: 'Compare and merge' }).click()
    await expect(dialog.getByRole('textbox', { name: 'Merged' })).toContainText(/Stay quiet now!缓.*Be quiet now!/)
    await dialog.getByRole('button', { name: 'Use the one on disk' }).click()
    await expect(summary).toHaveValue('Be quiet now!')
  })

  await test.step('a comment stays beside its field', async () => {
    await form.getByRole('textbox', { name: 'Title' }).fill("Don't print")
    await expect.poll(read).toContain(`title: "Don't print"   # short`)
    await evidence.getByRole('button', { name: 'Edit src/a.ts' }).click()
    await evidence.getByRole('textbox', { name: 'Reason' }).fill('Why')
    await expect.poll(read).toContain('source_evidence: # c\r\n  - path: src/a.ts\r\n    reason: Why\r\n')
  })

  await test.step('a changed path keeps the focus', async () => {
    const path = evidence.getByRole('combobox', { name: 'Path' })
    await path.fill('context')
    await page.keyboard.press('Enter')
    await expect.poll(read).toContain('path: src/context.ts')
    await expect(path).toHaveValue('src/context.ts')
    await expect(path).toBeFocused()
  })

  await test.step('half a number or half a path is not saved', async () => {
    await form.getByRole('spinbutton').selectText()
    await page.keyboard.type('7e')
    await page.keyboard.press('Enter')
    await expect(form.getByRole('alert')).toContainText('not a number')
    await expect(status).toHaveText('Not saved')
    await page.keyboard.press('Escape')
    await expect(form.getByRole('spinbutton')).toHaveValue('5')

    const cite = evidence.getByRole('combobox', { name: 'Cite a file…' })
    await cite.fill('requ')
    await editor(page).focus()
    await expect(evidence.getByRole('alert')).toContainText('pick one from the list')
    await expect(cite).toHaveValue('requ')
    await cite.fill('request.ts')
    await page.keyboard.press('Enter')
    await expect.poll(read).toContain('    reason: Why\r\n  - src/request.ts\r\n---')
    await expect(status).toHaveText('Saved')
  })

  await test.step('a new option waits for its practice', async () => {
    await page.keyboard.press('ControlOrMeta+N')
    await dialog.getByText('Option', { exact: true }).click()
    await dialog.getByRole('textbox', { name: 'Title' }).fill('Queue')
    await dialog.getByRole('combobox').fill('Send')
    await dialog.getByRole('button', { name: 'Create' }).click()
    await expect(dialog.getByRole('alert')).toContainText('pick one from the list')
    await dialog.getByRole('combobox').fill('sending mail')
    await dialog.getByRole('button', { name: 'Create' }).click()
    await expect(dialog).toBeHidden()
    const created = join(root, '.project-knowledge/incubating/options/option-queue.md')
    expect(readFileSync(created, 'utf8')).toContain('practice: "mail"')
  })
})
