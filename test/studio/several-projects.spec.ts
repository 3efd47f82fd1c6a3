import { readdirSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { git } from '../support/git'
import { note, smallProject } from './small-project'
import { DEMO, expect, projectButton, quickOpen, railLetters, runCommand, showView, test } from './support'

test('all projects are searched, and a practice copied to another shows on its badge', async ({ workspace }) => {
  const shop = smallProject(workspace, 'shop', { 'rules/rule-box.md': note('rule', 'rule-box', '缓存 cache box') })
  const { page } = await workspace.launch(workspace.copy(DEMO, 'ferry'), shop)
  const badge = projectButton(page, 'shop')
  await expect(badge).toHaveAttribute('aria-description', /^\d+ warnings$/)

  await quickOpen(page, 'practice-availability')
  await runCommand(page, 'Copy to another project')
  const dialog = page.getByRole('dialog')
  await expect(dialog).toContainText('copied_from: ferry/practice-availability')
  await dialog.getByRole('button', { name: 'Copy as a proposal' }).click()
  await expect(page.getByText(/Proposed .* in shop/).first()).toBeVisible()
  expect(readdirSync(join(shop, '.project-knowledge/incubating/options'))).toHaveLength(2)
  const copy = join(shop, '.project-knowledge/incubating/practices/practice-availability.md')
  expect(readFileSync(copy, 'utf8')).toContain('review_status: pending')
  await expect(badge.locator('.count')).toHaveAttribute('data-letters', '3')

  await page.getByRole('searchbox', { name: 'Search notes' }).fill('缓存')
  await page.getByRole('button', { name: 'Search all projects' }).click()
  const results = page.getByRole('listbox', { name: 'Search results' }).getByRole('option')
  await expect(results).toHaveText([/缓存 cache box.*shop/])
  await page.getByRole('searchbox', { name: 'Search all projects' }).fill('cache')
  await expect(results.first()).toContainText('ferry')
  await page.getByRole('searchbox', { name: 'Search all projects' }).fill('cache box')
  await results.filter({ hasText: '缓存' }).click()
  await expect(badge).toHaveAttribute('aria-current', 'true')
  await expect(page.locator('.cm-content')).toContainText('缓存 cache box')
  await expect(results.filter({ hasText: '缓存' })).toBeVisible()

  workspace.write('ferry', { '.project-knowledge/rules/rule-bad.md': '---\nid: [\n' })
  await expect(projectButton(page, 'ferry')).toHaveAttribute('aria-description', /^1 error/)
  await showView(page, 'Review')
  await expect(page.getByRole('main')).toContainText('Showing how many seats are left')
})

test('worktrees are grouped by branch, and one that vanishes is marked in its place', async ({ workspace }) => {
  const shop = smallProject(workspace, 'shop')
  const [one, two] = [join(workspace.folder, 'one'), join(workspace.folder, 'two')]
  git(shop, 'init')
  git(shop, 'add', '-A')
  git(shop, 'commit', '-m', 'Start')
  git(shop, 'worktree', 'add', '-b', 'feature/refunds', one)
  git(shop, 'worktree', 'add', '-b', 'cache', two)
  const { page } = await workspace.launch(one, smallProject(workspace, 'blog'), shop, two)
  const group = page.getByRole('group', { name: 'shop' })
  const grouped = group.getByRole('button')
  await expect.poll(() => railLetters(group)).toEqual(['Ma', 'Ca', 'Re'])
  await expect(page.getByRole('heading', { name: 'shop · feature/refunds' })).toBeVisible()
  await runCommand(page, 'Next project')
  await expect(projectButton(page, 'blog')).toHaveAttribute('aria-current', 'true')

  git(two, 'switch', '-c', 'search')
  await page.evaluate(() => dispatchEvent(new Event('focus')))
  await expect.poll(() => railLetters(group)).toEqual(['Ma', 'Re', 'Se'])

  rmSync(one, { recursive: true })
  await expect(grouped.nth(1)).toHaveAccessibleName('“shop · feature/refunds” cannot be opened')
  await projectButton(page, 'shop · search').click()
  await expect(page.getByRole('treeitem', { name: 'Rule of shop' })).toBeVisible()
})
