import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { runPk } from '../support/projects'
import { cursorLine, editor, editorText, openNote, replaceText, saveNote, selectText } from './editor-support'
import { smallProject } from './small-project'
import { expect, runCommand, test } from './support'

const RULES = '# Colours\n\n- Take them from the palette.\n- The palette is in `src/Theme.ts`.\n'
const stored = (text: string) => `\uFEFF${text.replaceAll('\n', '\r\n')}`

test('a source is found, edited beside its triggers, mended and moved to a note', async ({ workspace }) => {
  const root = smallProject(workspace, 'shop', {})
  workspace.write('shop', { 'AGENTS.md': stored(RULES), 'src/theme/Theme.ts': '' })
  const input = JSON.stringify({ entries: [{ source: 'AGENTS.md', line: 3, code: ['rgb('] }] })
  expect(runPk(['curate', '--input', '-'], { cwd: root, input, env: workspace.env }).status).toBe(0)
  const onDisk = () => readFileSync(join(root, 'AGENTS.md'), 'utf8')
  const { page } = await workspace.launch(root)
  const margin = page.getByRole('toolbar', { name: 'Triggers of the passages' }).getByRole('button')

  await test.step('the overview counts its triggers, and search opens it at the passage', async () => {
    await expect(page.getByRole('region', { name: 'Sources' })).toContainText(/1 with triggers.*AGENTS.md.*pk curate/)
    await expect(page.getByRole('treeitem', { name: 'AGENTS.md' })).toBeVisible()
    await page.getByRole('searchbox', { name: 'Search notes' }).fill('Take them')
    await page.getByRole('option', { name: /Take them from/ }).click()
    await expect.poll(() => cursorLine(page)).toBe('- Take them from the palette.')
  })

  await test.step('a rewrite keeps the triggers and the bytes, and the margin follows', async () => {
    await replaceText(page, 'Take them from the palette.', 'Never write a raw value.')
    await saveNote(page)
    expect(onDisk()).toBe(stored(RULES.replace('Take them from the palette.', 'Never write a raw value.')))
    writeFileSync(join(root, 'AGENTS.md'), onDisk().replace('Colours', 'Colours\r\n\r\n## Hues'))
    await expect(margin.first()).toHaveAccessibleName('Line 5. Code: rgb(')
  })

  await test.step('a dead path is a problem with a fix', async () => {
    await page.keyboard.press('ControlOrMeta+Shift+M')
    const problems = page.getByRole('tree', { name: 'Problems' })
    await expect(editor(page).locator('.cm-lintRange')).toHaveText('src/Theme.ts')
    await problems.getByRole('button', { name: 'Change to src/theme/Theme.ts' }).click()
    await expect.poll(() => editorText(page)).toContain('`src/theme/Theme.ts`')
    await expect(problems).not.toContainText('AGENTS.md')
  })

  await test.step('the keyboard goes through the margin to the rule', async () => {
    await selectText(page, 'The palette')
    await page.keyboard.press('ControlOrMeta+;')
    await expect(margin.last()).toBeFocused()
    await page.keyboard.press('ArrowUp')
    await expect(margin.first()).toBeFocused()
    await page.keyboard.press('Enter')
    await expect(page.getByRole('main')).toHaveAttribute('data-view', 'rules')
  })

  await test.step('a passage becomes a note, and Undo takes that back', async () => {
    const before = onDisk()
    await openNote(page, 'AGENTS.md')
    await selectText(page, 'raw value')
    await runCommand(page, 'Move the passage to a note')
    await expect.poll(() => editorText(page)).toMatch(/code:\s+\S+ ?"?rgb\(/)
    expect(onDisk()).not.toContain('raw value')
    await page.getByRole('button', { name: 'Undo' }).last().click()
    await expect.poll(onDisk).toBe(before)
  })
})
