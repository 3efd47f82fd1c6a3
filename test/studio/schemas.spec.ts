import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { DEMO, expect, quickOpen, test } from './support'

test("a team's types and fields are made, filled in and checked in the window", async ({ workspace }) => {
  const root = workspace.copy(DEMO)
  const read = (path: string) => readFileSync(join(root, '.project-knowledge', path), 'utf8')
  const { page } = await workspace.launch(root)
  const dialog = page.getByRole('dialog')
  const row = (field: string) => page.locator(`[data-field="${field}"]`)
  await expect(page.getByRole('treeitem', { name: /Runbooks/ })).toBeVisible()

  await quickOpen(page, 'runbook-stuck-outbox')
  await row('urgency').getByRole('combobox').selectOption('next-day')
  await expect.poll(() => read('runbooks/runbook-stuck-outbox.md')).toContain('\nurgency: next-day\n')

  const schema = read('schemas/runbook.json')
  await page.getByRole('combobox', { name: 'Add a property…' }).selectOption({ label: 'New field for this type…' })
  await dialog.getByLabel('Label').fill('On-call team')
  await dialog.getByRole('radio', { name: 'Choice' }).click()
  await dialog.getByLabel('Values', { exact: true }).fill('payments, harbour')
  await dialog.getByLabel('Required').check()
  await expect(dialog.getByRole('status')).toContainText('2 notes of 2 would fail')
  await dialog.getByRole('button', { name: 'Add field' }).click()
  await expect(row('on_call_team')).toContainText('The field "on_call_team" is required.')
  await page.getByRole('button', { name: 'Undo', exact: true }).click()
  await expect(row('on_call_team')).toBeHidden()
  expect(read('schemas/runbook.json')).toBe(schema)

  await page.keyboard.press('ControlOrMeta+N')
  await dialog.getByRole('radio', { name: 'Runbook' }).click()
  await dialog.getByLabel('Title').fill('Disk full')
  await dialog.getByLabel('Urgency').selectOption('page')
  await dialog.getByRole('button', { name: 'Create' }).click()
  await expect(dialog).toBeHidden()
  expect(read('runbooks/runbook-disk-full.md')).toMatch(/\nurgency: page\n[^]*## Signs/)

  await page.getByRole('button', { name: 'Source mode' }).click()
  await page.locator('.cm-line', { hasText: 'urgency: page' }).click()
  await page.keyboard.press('End')
  await page.keyboard.type('\nuph')
  await expect(page.getByRole('option', { name: 'upholds' })).toBeVisible()
  await page.keyboard.type('olds: [webhook-on')
  await expect(page.getByRole('option', { name: /rule-webhook-once/ })).toBeVisible()
})
