import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, projectButton, test } from './support'

const FILES = {
  'AGENTS.md':
    '# Shop\n\n## Rules\n\n- Never log card numbers.\n- Keep prices in `cents`.\n- 禁止在事务中调用外部接口。\n',
  'docs/adr/0001-queue.md':
    '# 1. Send mail from a queue\n\n## Status\n\nAccepted\n\n## Decision\n\nMail goes through the outbox.\n',
}

test('a folder without a vault is initialised or imported into, and import is a command afterwards', async ({
  workspace,
}) => {
  const [shop, depot] = [workspace.write('shop', FILES), workspace.write('depot', FILES)]
  const rules = (root: string) => readdirSync(join(root, '.project-knowledge/incubating/rules'))
  const { page } = await workspace.launch(shop, depot)
  const dialog = page.getByRole('dialog')

  await test.step('Initialise previews in the chosen language, and then offers import', async () => {
    await expect(page.getByRole('main')).toContainText('4 rules and decisions in its files can be imported')
    await page.getByRole('button', { name: 'Initialise…' }).click()
    await dialog.getByRole('radio', { name: 'Русский' }).click()
    await expect(dialog.getByRole('list')).toContainText(/[а-я]{4}/)
    expect(existsSync(join(shop, '.project-knowledge'))).toBe(false)
    await dialog.getByRole('button', { name: 'Initialise', exact: true }).click()
    await expect(dialog).toContainText(/add to every session: Claude Code \d+/)
    // The second half of a double click neither imports nor closes the offer.
    await page.mouse.down({ clickCount: 2 })
    await page.mouse.up({ clickCount: 2 })
    expect(readFileSync(join(shop, '.project-knowledge/settings.json'), 'utf8')).toContain('"ru"')
  })

  await test.step('the keyboard picks', async () => {
    await expect(dialog.getByRole('listbox')).toBeFocused()
    for (const key of ['Space', 'ArrowDown', 'Space']) await page.keyboard.press(key)
    await expect(dialog.getByRole('option', { name: 'AGENTS.md' })).toHaveAttribute('aria-checked', 'mixed')
    await dialog.getByRole('button', { name: 'Import 2' }).click()
    await expect(page.getByRole('treeitem', { name: 'Never log card numbers' })).toBeVisible()
    expect(rules(shop)).toEqual(['rule-never-log-card-numbers.md'])
  })

  await test.step('the command offers what is left, and Undo takes it back', async () => {
    await page.keyboard.press('ControlOrMeta+K')
    await dialog.getByRole('combobox').fill('Import rules')
    await dialog.getByRole('option', { name: 'Import rules' }).click()
    await dialog.getByRole('button', { name: 'Import 2' }).click()
    await expect(page.getByRole('treeitem', { name: 'Keep prices in cents' })).toBeVisible()
    await page.getByRole('button', { name: 'Undo' }).last().click()
    await expect.poll(() => rules(shop)).toHaveLength(1)
  })

  await test.step('Import alone creates the vault', async () => {
    await projectButton(page, '“depot” has no knowledge vault or memory folder').click()
    await page.getByRole('button', { name: 'Import…' }).click()
    await dialog.getByRole('button', { name: 'Import 4' }).click()
    await expect(page.getByRole('treeitem', { name: '禁止在事务中调用外部接口' })).toBeVisible()
    expect(readFileSync(join(depot, 'AGENTS.md'), 'utf8')).toBe(FILES['AGENTS.md'])
  })
})

test('the first run previews setup, and ends with what it read and the next step', async ({ workspace }) => {
  const shop = workspace.write('shop', { ...FILES, 'CLAUDE.md': '@AGENTS.md\n\nPrices are in `src/gone.ts`.\n' })
  const { page } = await workspace.launch(shop)
  const dialog = page.getByRole('dialog')
  await page.getByRole('button', { name: 'Set up…' }).click()
  await dialog.getByRole('checkbox', { name: 'Claude Code' }).check()
  await expect(dialog.getByRole('list')).toContainText('project-profile.md')
  expect(existsSync(join(shop, '.project-knowledge'))).toBe(false)
  await dialog.getByRole('button', { name: 'Set up', exact: true }).click()
  await expect(dialog).toContainText(/Passages read: 4.*Claude Code: [1-9].*src\/gone\.ts.*pk curate/)
  expect(existsSync(join(shop, '.mcp.json'))).toBe(true)
  await dialog.getByRole('button', { name: 'Done' }).click()
  await page.getByRole('button', { name: 'Undo' }).last().click()
  await expect.poll(() => existsSync(join(shop, '.mcp.json'))).toBe(false)
})
