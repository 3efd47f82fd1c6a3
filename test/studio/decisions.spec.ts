import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { noteTabs } from './editor-support'
import { selectedNode } from './graph-support'
import { driftedProject, proposed } from './review-projects'
import { note, smallProject } from './small-project'
import { DEMO, expect, showView, test } from './support'

function textOf(root: string, path: string) {
  const file = join(root, '.project-knowledge', path)
  return existsSync(file) ? readFileSync(file, 'utf8') : ''
}

const retitle = (id: string) =>
  `---\nid: ${id}\ntarget: rule-own\nchanges:\n  title: By ${id}\nbefore:\n  title: Rule of shop\n---\n`
const STRICT = `No console
maturity: incubating
priority: strong
applies_when:
  path_prefixes: [src/]
  code: [console.]
checks:
  - regex: console\\.log`
const SHOP = {
  ...Object.fromEntries(['a', 'b', 'c', 'd'].map((n) => [`incubating/rules/${n}.md`, proposed(n, `Rule ${n}`)])),
  'incubating/rules/strict.md': note('rule', 'strict', STRICT),
  'incubating/practices/mail.md': note(
    'practice',
    'mail',
    'Sending mail\nmaturity: incubating\ncopied_from: depot/mail',
  ),
  'incubating/options/queue.md': note(
    'option',
    'queue',
    'A queue\nmaturity: incubating\npractice: mail',
    'Use the outbox.',
  ),
  'proposals/one.md': retitle('one'),
  'proposals/two.md': retitle('two'),
}

/** A double click as a hand makes it: the page has time to answer the first half. */
async function secondClick(page: Page) {
  await page.mouse.down({ clickCount: 2 })
  await page.mouse.up({ clickCount: 2 })
}

test('Review decides once, and only on what it showed', async ({ workspace }) => {
  const [till, shop] = [driftedProject(workspace), smallProject(workspace, 'shop', SHOP)]
  workspace.write('shop', { 'src/pay.ts': 'console.log(card)\n' })
  const { page } = await workspace.launch(till, shop)
  const list = page.getByRole('tree', { name: 'Awaiting a decision' })
  const row = (name: string) => list.getByRole('treeitem', { name }).first()
  const [detail, dialog] = [page.getByRole('main').getByRole('region'), page.getByRole('dialog')]
  const only = (label: string) => page.getByRole('combobox', { name: 'Project' }).selectOption({ label })
  await showView(page, 'Review')

  await test.step('code that changed again is shown, and not verified', async () => {
    await only('till')
    await row('Mind ship').click()
    await expect(detail.getByRole('insertion')).toContainText('cents * 3')
    workspace.write('till', { 'src/ship.ts': 'export function ship(cents: number) {\n  return cents * 99\n}\n' })
    await page.keyboard.press('a')
    await expect(detail.getByRole('alert')).toContainText('src/ship.ts#ship')
    await expect(detail.locator('.since').getByRole('deletion')).toContainText('cents * 3')
    await expect(detail.locator('.since').getByRole('insertion')).toContainText('cents * 99')
    expect(textOf(till, 'rules/ship.md')).not.toContain('verified_by')
    for (const key of 'ca') await page.keyboard.press(key)
    await expect.poll(() => textOf(till, 'rules/ship.md')).toContain('verified_by')
  })

  await test.step('governing names the project that the inbox is narrowed to', async () => {
    await only('shop')
    await page.getByRole('button', { name: 'Govern the vault of shop' }).click()
    await expect(dialog.getByRole('heading')).toHaveText('Govern the vault of shop')
    await page.mouse.click(5, 5)
    await dialog.waitFor({ state: 'hidden' })
  })

  await test.step('a double click and a held key accept one item each', async () => {
    await row('Rule a').click()
    await detail.getByRole('button', { name: 'Accept' }).click()
    await expect(detail).toContainText('About b.')
    await secondClick(page)
    for (let n = 0; n < 3; n++) await page.keyboard.down('a')
    await page.keyboard.up('a')
    await expect.poll(() => textOf(shop, 'rules/b.md')).toContain('approved')
    await expect(detail).toContainText('About c.')
  })

  await test.step('a rule shows its terms, and a practice its options and origin', async () => {
    await row('No console').click()
    await expect(detail.getByRole('group', { name: 'What it puts in force' })).toContainText(
      /Strong.*src\/.*covers today: 1.*that code: 1.*console\\\.log.*Matches: 1.*console\.log\(card\)/s,
    )
    await row('Sending mail').click()
    await expect(detail).toContainText(/Copied from the project depot.*Use the outbox/s)
  })

  await test.step('of two edits of one field, the second is put to the user', async () => {
    await row('Proposed edits').click()
    await page.keyboard.press('a')
    await expect(dialog.getByRole('status')).toContainText('stays in Review')
    await page.keyboard.press('Enter')
    await expect(detail).toContainText('the note has changed in: Title')
    await expect(detail.getByRole('alert')).toHaveCount(0)
    expect(textOf(shop, 'rules/rule-own.md')).toContain('By one')
    expect(textOf(shop, 'rules/c.md')).toBe('')
  })
})

test('the bundle, the search and the graph card act on what is current, and keep their place', async ({
  workspace,
}) => {
  const demo = workspace.copy(DEMO)
  const studio = await workspace.launch(demo)
  const { page, app } = studio
  const entry = (name: string, text: string) =>
    page.getByRole('region', { name }).getByRole('listitem').filter({ hasText: text })
  const task = 'round the refund money in src/money.ts'
  await showView(page, 'Bundle')

  await test.step('Copy waits for the text of the new task', async () => {
    await expect(page.getByRole('region', { name: 'Bundle text' })).toContainText('## Index')
    await page.getByRole('textbox', { name: 'Task' }).evaluate((field: HTMLTextAreaElement, text) => {
      field.value = text
      field.dispatchEvent(new Event('input'))
      document.querySelector<HTMLElement>('.result .primary')?.click()
    }, task)
    await expect(page.getByText('Copied').first()).toBeVisible()
    const copied = await app.evaluate(({ clipboard }) => clipboard.readText())
    expect(copied).not.toContain('## Index')
    expect(copied).toBe(await page.getByRole('region', { name: 'Bundle text' }).textContent())
  })

  await test.step('a pin keeps the focus, a double click drops one row, and a bad budget is not shown as taken', async () => {
    await entry('Left out', 'A decimal library').getByRole('button', { name: 'Pin' }).press('Enter')
    await expect(entry('In the bundle', 'A decimal library').getByRole('button', { name: 'Pin' })).toBeFocused()
    await entry('In the bundle', 'Open questions').getByRole('button', { name: 'Drop' }).click()
    await expect(entry('Left out', 'Dropped')).toBeVisible()
    await secondClick(page)
    const budget = page.getByRole('spinbutton', { name: 'Budget in tokens' })
    await budget.fill('1700')
    await budget.fill('-5')
    await expect(page.getByText('It is still 1,700')).toBeVisible()
    await budget.blur()
    await expect(budget).toHaveValue('1700')
  })
  const command = await page.locator('.bundle code').textContent()
  expect(command?.match(/--drop/g)).toHaveLength(1)

  await test.step('Enter opens the answer to the query that was just pasted', async () => {
    const search = page.getByRole('searchbox').first()
    await search.fill('releaseExpiredHolds')
    await page.getByRole('listbox', { name: 'Search results' }).waitFor()
    await search.fill('arbitrary-precision')
    await search.press('Enter')
    await expect(noteTabs(page)).toHaveText(['A decimal library'])
  })

  await test.step('choosing an option in the card keeps the focus', async () => {
    await showView(page, 'Graph')
    const option = selectedNode(page).getByRole('table').getByRole('button').first()
    const title = (await option.textContent()) ?? ''
    await option.press('Enter')
    await expect(selectedNode(page).getByRole('heading')).toHaveText(title)
    await expect(option).toBeFocused()
  })

  await studio.close()
  const again = await workspace.launch(demo)
  await showView(again.page, 'Bundle')
  await expect(again.page.locator('.bundle code')).toHaveText(command ?? '')
})
