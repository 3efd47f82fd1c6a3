import { rmSync } from 'node:fs'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { editor, openNote } from '../studio/editor-support'
import { note, smallProject } from '../studio/small-project'
import { expect, test } from '../studio/support'
import { commitAll, git } from '../support/git'
import { report, SIZE } from './size'

const COUNT = SIZE.checkedOutNotes
const TENTH = COUNT / 10

/** The branches' texts have the same size. */
const rules = (from: number, to: number, word: string) =>
  Object.fromEntries(
    Array.from({ length: to - from }, (_, n) => `rule-${from + n}`).map((id) => [
      `rules/${id}.md`,
      note('rule', id, `${word} ${id}.`, `Text on the ${word} branch`),
    ]),
  )

/** The whole outline, since the tree draws only the rows in sight. */
const titlesIn = (page: Page) =>
  page.evaluate(async () => {
    const { value } = await window.pk.listProjects()
    const outline = await window.pk.call({ projectId: value.projects[0].id, name: 'outline', input: {} })
    return JSON.parse(outline.value)
      .items.map(({ title }) => title)
      .sort()
  })

test('a checkout that changes most of the vault under an open studio ends in the right state', async ({
  workspace,
}) => {
  const root = smallProject(workspace, 'shop', rules(0, COUNT - TENTH, 'north'))
  const commit = (branch: string) => {
    git(root, 'checkout', '-qb', branch)
    commitAll(root, branch)
  }
  git(root, 'init', '-q')
  commit('north')
  rmSync(join(root, '.project-knowledge/rules'), { recursive: true })
  smallProject(workspace, 'shop', rules(2 * TENTH, COUNT, 'south'))
  commit('south')
  git(root, 'checkout', '-q', 'north')

  const { page } = await workspace.launch(root)
  await openNote(page, `rule-${COUNT / 2}`)

  async function expectBranch(word: string, from: number, to: number) {
    await expect(editor(page)).toContainText(`Text on the ${word} branch`)
    await page.getByRole('tree').press('Home')
    await expect(page.getByRole('treeitem', { name: /^Rules/ })).toHaveText(
      new RegExp(`Rules\\s*${(to - from + 1).toLocaleString('en-US')}$`),
    )
    const wanted = Array.from({ length: to - from }, (_, n) => `${word} rule-${from + n}.`)
    await expect.poll(() => titlesIn(page)).toEqual([...wanted, 'About shop', 'Rule of shop'].sort())
    await expect(page.getByRole('alert')).toHaveCount(0)
    expect(git(root, 'status', '--porcelain')).toBe('')
  }

  git(root, 'checkout', '-q', 'south')
  await expectBranch('south', 2 * TENTH, COUNT)
  // These overtake the indexing of one another.
  for (const branch of ['north', 'south', 'north']) git(root, 'checkout', '-q', branch)
  await expectBranch('north', 0, COUNT - TENTH)
  report(
    `Checkout: ${git(root, 'diff', '--name-only', '--no-renames', 'south').trim().split('\n').length} notes changed, 4 times`,
  )
})
