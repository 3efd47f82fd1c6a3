import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { smallProject } from './small-project'
import { expect, test } from './support'

test('a passage that search finds opens in its source', async ({ workspace }) => {
  const root = smallProject(workspace, 'shop', {})
  writeFileSync(join(root, 'AGENTS.md'), '# Colours\n\n- Take them from the palette.\n')
  const { page } = await workspace.launch(root)
  await page.getByRole('searchbox', { name: 'Search notes' }).fill('palette')
  await page
    .getByRole('listbox', { name: 'Search results' })
    .getByRole('option', { name: /Colours/ })
    .click()
  await expect(page.getByRole('dialog', { name: 'AGENTS.md' })).toContainText('Take them from the palette.')
})
