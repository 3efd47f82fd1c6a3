import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { editorText } from './editor-support'
import { driftedProject, proposed, rewordedProject, untidyProject } from './review-projects'
import { smallProject } from './small-project'
import { DEMO, expect, showView, test, type Workspace } from './support'

function textOf(root: string, path: string) {
  const file = join(root, '.project-knowledge', path)
  return existsSync(file) ? readFileSync(file, 'utf8') : ''
}

function inbox(page: Page) {
  const list = page.getByRole('tree', { name: 'Awaiting a decision' })
  const dialog = page.getByRole('dialog')
  return {
    list,
    dialog,
    tab: page.getByRole('navigation', { name: 'Views' }).getByRole('button', { name: 'Review' }),
    row: (name: string) => list.getByRole('treeitem', { name }).first(),
    detail: page.getByRole('main').getByRole('region'),
    async confirm(shown: string) {
      await expect(dialog).toContainText(shown)
      await page.keyboard.press('Enter')
      await dialog.waitFor({ state: 'hidden' })
    },
  }
}

/** Opens Review on the sample project and `others`. */
async function openInbox(workspace: Workspace, ...others: string[]) {
  const demo = workspace.copy(DEMO)
  const { page } = await workspace.launch(demo, ...others)
  const parts = inbox(page)
  await showView(page, 'Review')
  await expect(parts.list).toBeFocused()
  const only = async (label: string) => {
    await page.getByRole('combobox', { name: 'Project' }).selectOption({ label })
    await parts.list.focus()
  }
  return { ...parts, demo, page, only }
}

test('one inbox counts the items of every open project, and shows an edit as a diff beside its code', async ({
  workspace,
}) => {
  const [demo, untidy, till] = [workspace.copy(DEMO), untidyProject(workspace), driftedProject(workspace)]
  const memoryOnly = workspace.write('diary', { '.project-memory/SESSIONS.md': '# Sessions\n' })
  const { page } = await workspace.launch(demo, untidy, till, memoryOnly)
  const { list, tab, detail } = inbox(page)
  await expect(tab).toHaveText('Review16')
  await showView(page, 'Review')
  await expect(list).toBeFocused()

  await expect(detail.getByRole('insertion').first()).toContainText('made and released by the database clock')
  await expect(detail).toContainText('export async function releaseExpiredHolds')
  await expect(detail.getByRole('heading', { name: 'Pass the current time in' })).toBeInViewport()
  await expect(page.getByRole('alert')).toHaveCount(0)
})

test('quick keys each meet the next item, and are undone in turn', async ({ workspace }) => {
  const { demo, page, tab, detail } = await openInbox(workspace)
  await expect(detail).toContainText('releaseExpiredHolds')
  const waiting = Number((await tab.textContent())?.replace('Review', ''))
  const before = textOf(demo, 'rules/rule-pass-the-clock.md')
  for (const key of 'arx') await page.keyboard.press(key)
  await expect.poll(() => textOf(demo, 'incubating/rules/rule-branch-on-error-code.md')).toContain('archived')
  expect(textOf(demo, 'rules/rule-pass-the-clock.md')).toContain('releaseExpiredHolds')
  expect(textOf(demo, 'incubating/practices/practice-mass-refunds.md')).toContain('review_status: rejected')
  expect(textOf(demo, 'incubating/options/option-refund-per-ticket.md')).toContain('status: archived')
  await expect(tab).toHaveText(`Review${waiting - 4}`)
  for (const key of 'uuu') await page.keyboard.press(key)
  await expect(tab).toHaveText(`Review${waiting}`)
  expect(textOf(demo, 'rules/rule-pass-the-clock.md')).toBe(before)
})

test('Shift asks for a reason, and ticked items are decided together', async ({ workspace }) => {
  const { demo, page, dialog, row, confirm } = await openInbox(workspace)
  await row('Branch on the error code').click()
  await page.keyboard.press('Shift+R')
  await dialog.getByLabel('Reason').fill('a rather weak rule')
  await confirm('rejected_reason: a rather weak rule')
  await row('Refunding a cancelled').click()
  await page.keyboard.press('Space')
  await row('Cache the pending query').click({ modifiers: ['ControlOrMeta'] })
  await page.keyboard.press('a')
  await confirm('3 files change')
  expect(textOf(demo, 'practices/practice-mass-refunds.md')).toContain('approved')
  expect(textOf(demo, 'options/option-refund-per-ticket.md')).toContain('approved')
  expect(textOf(demo, 'options/option-five-second-cache.md')).toContain('approved')
})

test('a conflicting edit is not accepted by the usual key, and duplicates stand side by side', async ({
  workspace,
}) => {
  const untidy = untidyProject(workspace)
  const { page, row, detail, confirm, only } = await openInbox(workspace, untidy)
  await only('untidy')
  await row('Rule of untidy').click()
  await expect(detail).toContainText('the note has changed in: Title')
  await page.keyboard.press('a')
  await page.keyboard.press('f')
  expect(textOf(untidy, 'rules/rule-own.md')).not.toContain('A late title')
  await confirm('title: A late title')
  await expect(detail).toContainText('rule-gone is missing')
  await page.keyboard.press('r')
  await expect(detail.getByRole('figure')).toHaveText([/twin-a.*Text a/s, /twin-b.*Text b/s])

  await page.keyboard.press('ControlOrMeta+A')
  await page.keyboard.press('a')
  await confirm('3 files change')
  expect(textOf(untidy, 'incubating/rules/twin-c.md')).toContain('duplicate_of: twin-a')
  expect(textOf(untidy, 'incubating/options/four.md')).toContain('evicted-from-ways')
  await expect(page.getByText('Nothing here matches')).toBeVisible()
})

test('drifted notes are grouped by commit, beside the diff of their code', async ({ workspace }) => {
  const till = driftedProject(workspace)
  const { page, list, dialog, row, detail, confirm, only } = await openInbox(workspace, till)
  await only('till')
  await expect(list.getByRole('treeitem')).toHaveText([
    /Not yet committed/,
    /Mind ship/,
    /Triple the prices/,
    /Mind discount/,
    /Mind total/,
    /Tidy the modules/,
    /Mind legacy.*Gone/,
    /Mind tax.*Moved/,
  ])
  await row('Mind total').click()
  await expect(detail.getByRole('deletion')).toContainText('cents * 2')
  await expect(detail.getByRole('insertion')).toContainText('cents * 3')
  await page.keyboard.press('ArrowLeft')
  await detail.getByRole('button', { name: 'Still true (2)' }).click()
  await confirm('2 files change')

  await row('Mind legacy').click()
  await expect(detail.getByRole('button')).toHaveText([/Archive/, /Edit/])
  await page.keyboard.press('x')
  await row('Mind tax').click()
  await page.keyboard.press('Shift+P')
  await expect(dialog).toContainText('path: src/vat.ts')
  await page.keyboard.press('Escape')
  await row('Tidy the modules').click()
  await page.keyboard.press('p')
  await confirm('path: src/vat.ts')
  await expect(list.getByRole('treeitem')).toHaveCount(2)
  expect(textOf(till, 'incubating/rules/legacy.md')).toContain('status: archived')
})

test('Edit opens the note in its own project, and Back returns', async ({ workspace }) => {
  const till = driftedProject(workspace)
  const { page, row, detail, only } = await openInbox(workspace, till)
  await only('till')
  await row('Mind ship').click()
  await page.keyboard.press('e')
  await expect.poll(() => editorText(page)).toContain('Mind ship')
  await expect(page).toHaveTitle(/^till/)
  await page.getByRole('button', { name: 'Back', exact: true }).click()
  await detail.getByRole('button', { name: 'Still true' }).click()
  await expect.poll(() => textOf(till, 'rules/ship.md')).toContain('last_verified_at')
})

test('an imported note stands beside its new wording, and tracking starts from the palette', async ({ workspace }) => {
  const root = rewordedProject(workspace)
  const { page } = await workspace.launch(root)
  const { list, dialog, detail, confirm } = inbox(page)
  await showView(page, 'Review')
  await expect(detail.getByRole('deletion')).toContainText('seven days')
  await expect(detail.getByRole('insertion')).toContainText('thirty days')
  await page.keyboard.press('a')
  await expect(list.getByRole('treeitem')).toHaveText([/Proposed notes/, /thirty days/])
  await expect(detail).toContainText('Imported from AGENTS.md.')

  await page.keyboard.press('ControlOrMeta+K')
  await dialog.getByRole('combobox').fill('Start tracking')
  await dialog.getByRole('option').first().click()
  await confirm('1 file changes')
  expect(textOf(root, 'rules/cites.md')).toContain('fingerprints')
})

test('a long inbox draws only what is in sight, and a bulk decision keeps to the filter', async ({ workspace }) => {
  const ids = Array.from({ length: 1500 }, (_, n) => `${n % 100 ? 'usual' : 'rare'}-${n}`)
  const files = Object.fromEntries(ids.map((id) => [`incubating/rules/${id}.md`, proposed(id, `Rule ${id}`)]))
  const root = smallProject(workspace, 'big', files)
  const { page } = await workspace.launch(root)
  const { list, tab, confirm } = inbox(page)
  await showView(page, 'Review')
  await expect(tab).toContainText('1,500')
  expect(await list.getByRole('treeitem').count()).toBeLessThan(50)

  await list.press('ControlOrMeta+A')
  await page.getByRole('main').getByRole('searchbox').fill('rare')
  await list.press('a')
  await confirm('15 files change')
  expect(readdirSync(join(root, '.project-knowledge/rules'))).toHaveLength(16)
  await page.keyboard.press('u')
  await expect.poll(() => readdirSync(join(root, '.project-knowledge/rules'))).toHaveLength(1)
})
