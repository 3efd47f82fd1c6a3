import { commitAll, git } from '../support/git'
import { DEMO, expect, runCommand, test } from './support'

test('the map names busy code with no rule, what governs a folder, and the code of a rule', async ({ workspace }) => {
  const root = workspace.copy(DEMO, 'ferry')
  git(root, 'init', '-q')
  commitAll(root, 'Begin')
  for (const n of [1, 2, 3]) {
    workspace.write('ferry', { 'kiosk/screen.py': `version = ${n}\n` })
    commitAll(root, 'Kiosk')
  }
  const { page } = await workspace.launch(root)
  await runCommand(page, 'Show the map')
  const picture = page.getByRole('listbox', { name: /^Map of the code/ })
  const panel = page.getByRole('complementary', { name: 'About the map' })
  await expect(picture.getByRole('option', { name: /^kiosk: 3 edits, no rule/ })).toBeVisible()
  await panel.getByRole('button', { name: /^kiosk/ }).click()
  await expect(panel).toContainText('No rule names this path.')

  await picture.press('Home')
  await expect(panel).toContainText(/src.*Governed by \d+ rules/)
  await picture.press('Enter')
  await expect(page.getByRole('navigation', { name: 'Folder shown' })).toHaveText(/Project\s*src/)
  await picture.press('Backspace')

  await page.getByRole('button', { name: 'Show as a list' }).click()
  const rows = page.getByRole('tree', { name: 'Folders and files' }).getByRole('treeitem')
  await expect(rows.filter({ hasText: 'kiosk' })).toHaveCount(1)
  await panel.getByRole('option').first().click()
  await expect(rows.filter({ hasText: 'kiosk' })).toHaveCount(0)
  await expect(rows.first()).toContainText('src')

  await page.getByRole('radio', { name: 'Graph', exact: true }).click()
  await expect(page.getByRole('radio', { name: 'Graph', exact: true })).toBeFocused()
  await page.getByRole('radio', { name: 'Map', exact: true }).click()
  await page.getByRole('button', { name: 'Open the rule' }).click()
  await expect(page.getByRole('region', { name: 'Triggers' })).toBeVisible()
})
