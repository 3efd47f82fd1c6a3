import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { smallProject } from './small-project'
import { expect, test } from './support'

test('problems are listed by file, open at their line and follow the text', async ({ workspace }) => {
  const root = smallProject(workspace, 'shop', {
    'rules/bad.md': '---\nid: bad\ntype: rule\ntitle: Bad\npriority: stron\n---\n\nKeep it.\n',
    'rules/plain.md': 'Only text\n',
  })
  const { page } = await workspace.launch(root)
  const count = page.getByRole('contentinfo').getByRole('button', { name: 'Problems' })
  const rows = page.getByRole('tree', { name: 'Problems' }).getByRole('treeitem')
  await expect(count).toContainText(/[1-9]/)
  await page.keyboard.press('ControlOrMeta+Shift+M')
  await expect(page.getByRole('tree', { name: 'Problems' })).toBeFocused()
  await expect(rows.filter({ hasText: 'no front matter' })).toHaveCount(1)

  const shown = async (name: string) =>
    Number((await page.getByRole('radio', { name }).textContent())?.replace(/\D/g, ''))
  expect(await shown('Hints')).toBeGreaterThan(0)
  await expect(count).toHaveText(`Problems ${(await shown('Errors')) + (await shown('Warnings'))}`)

  await page.getByRole('radio', { name: 'Errors' }).click()
  await expect(rows).toHaveText([/rules\/bad\.md/, /"priority" cannot be "stron".*Line 5/])
  await page.getByRole('tree', { name: 'Problems' }).press('ArrowLeft')
  await expect(rows).toHaveCount(1)
  for (const key of ['ArrowRight', 'ArrowDown', 'Enter']) await page.keyboard.press(key)
  await expect(page.locator('.cm-content')).toBeFocused()

  // Text is not saved while an input method composes, so what the pane then shows can only be the unsaved text's.
  await page.keyboard.press('End')
  const input = await page.context().newCDPSession(page)
  await input.send('Input.imeSetComposition', { text: 'k', selectionStart: 1, selectionEnd: 1 })
  await expect(rows).toHaveText([/Unsaved/, /"stronk"/])
  expect(readFileSync(join(root, '.project-knowledge/rules/bad.md'), 'utf8')).toContain('stron\n')
  await input.send('Input.insertText', { text: 'g' })
  await expect(page.getByText('No problem has this severity.')).toBeVisible()
})
