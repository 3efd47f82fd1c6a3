import { execFileSync } from 'node:child_process'
import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { commitAll, git } from '../support/git'
import { CHECKOUT, DEMO, expect, showView, test } from './support'

test('a rule that never fires is found, mended, saved and undone, and a commit is tried', async ({ workspace }) => {
  const root = workspace.copy(DEMO)
  const triggers = () => readFileSync(join(root, '.project-knowledge/triggers/AGENTS.md.triggers'), 'utf8')
  const original = triggers()
  git(root, 'init', '-q')
  commitAll(root, 'Begin')
  writeFileSync(join(root, 'src/fax.ts'), "faxes.send(manifest)\nthrow new Error('busy')\n")
  commitAll(root, 'Fax the manifest')
  const entries = ['payments', 'http'].map((folder, n) => ({
    id: ['rule-idempotency-keys', 'rule-pass-the-clock'][n],
    paths: [`src/${folder}/**`],
  }))
  execFileSync(process.execPath, [join(CHECKOUT, 'build/pk.js'), 'curate', '--agent', '--input', '-'], {
    cwd: root,
    env: workspace.env,
    input: JSON.stringify({ entries }),
  })
  const { page } = await workspace.launch(root)
  const button = (name: string | RegExp) => page.getByRole('main').getByRole('button', { name, exact: true })
  await showView(page, 'Rules')

  const rows = page.getByRole('listbox', { name: 'Rules and passages' }).getByRole('option')
  await button(/^No triggers/).click()
  await expect(rows.last()).toContainText('which sailings a change affects')
  await button(/^Never fires/).click()
  await expect(rows).toHaveText([/fax gateway/])
  await rows.click()
  const editor = page.getByRole('region', { name: 'Triggers' })
  await expect(editor.getByRole('status')).toHaveText('Fires on 0 of 2 recent commits')
  await editor.getByRole('textbox', { name: 'Code' }).fill('faxes.send(')
  await expect(editor).toContainText(/Fires on 1 of 2.*Fax the manifest.*faxes\.send\(manifest\)/)
  await button('Add a check').click()
  await page.getByRole('textbox', { name: 'Regex' }).fill('busy')
  await expect(page.getByRole('group', { name: 'Check 1' })).toContainText('Broken by 1 of 2 recent commits')
  expect(triggers()).toBe(original)

  await button('Save').click()
  await expect(rows).toHaveCount(0)
  expect(triggers()).toMatch(/code +\["faxes\.send\("\]\n.*checks +\[\{"regex":"busy"\}\]/)
  await page.getByRole('button', { name: 'Undo' }).click()
  await expect(editor.getByRole('textbox', { name: 'Code' })).toHaveValue('sendFax(')
  expect(triggers()).toBe(original)

  await page.getByRole('radio', { name: 'Try it' }).click()
  await page.getByRole('combobox', { name: 'Recent commits' }).selectOption({ index: 1 })
  await expect(page.getByRole('region', { name: 'Reported as broken' })).toContainText('src/fax.ts:2')
  await page.getByRole('radio', { name: 'A command' }).click()
  await page.getByRole('textbox', { name: 'A command' }).fill('cd src && dropdb tidewater')
  await expect(page.getByRole('region', { name: 'The exact text' })).toContainText('pk refused this command')
  await page.getByRole('region', { name: 'Refuses it' }).getByRole('button').click()
  await expect(editor.getByRole('textbox', { name: 'Commands' })).toHaveValue('npm run db:reset\ndropdb')

  await showView(page, 'Review')
  await page.getByRole('treeitem', { name: /triggers/i }).click()
  await expect(page.getByRole('main').getByText('Files that it covers today')).toHaveText([/: 3/, /: 2/])

  await showView(page, 'Bundle')
  await page.locator('[data-id="rule-webhook-once"]').getByRole('button', { name: 'Pin' }).click()
  rmSync(join(root, '.project-knowledge/rules/rule-webhook-once.md'))
  await expect(page.getByText('no longer there: rule-webhook-once')).toBeVisible()
  await page.getByRole('radio', { name: 'Commit', exact: true }).click()
  await page.getByRole('textbox', { name: 'Hash or branch' }).fill('HEAD')
  await expect(page.getByText('Matches the task: throw new')).toBeVisible()
})
