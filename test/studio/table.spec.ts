import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { test } from './browser-support'
import { smallProject } from './small-project'
import { answerSaveDialog, expect, showView } from './support'

const rule = (id: string, fields: string) => `---\nid: ${id}\ntype: rule\n${fields}\n---\n\nText.\n`
const FILES = {
  'rules/a.md': rule('a', 'title: =SUM(A1)\nowner: ana # for now\nticket: "007"'),
  'rules/b.md': rule('b', 'title: Повтор "重试"\nowner: bo'),
  'views/broken.json': '{"columns": 3}',
  'views/owned.json': JSON.stringify({
    title: 'Owned',
    columns: ['title', 'owner', 'status', 'ticket'],
    filters: [{ field: 'owner', op: 'not-empty' }],
    later: true,
  }),
}
const CSV = `\uFEFF"title","owner","status","ticket"\r\n"'=SUM(A1)","ana","active","'007"\r\n"Повтор ""重试""","bo","active",""\r\n`

async function chooseView(page: Page, name: string) {
  await page.getByRole('button', { name: /^View: / }).click()
  await page.getByRole('menuitemcheckbox', { name }).click()
}

test('a team view is sorted, edited, decided on, saved and exported by keyboard', async ({ workspace }) => {
  const root = smallProject(workspace, 'ferry', FILES)
  const inVault = (path: string) => join(root, '.project-knowledge', path)
  const read = (path: string) => readFileSync(inVault(path), 'utf8')
  const studio = await workspace.launch(root)
  const { page, app } = studio
  const [grid, dialog] = [page.getByRole('grid'), page.getByRole('dialog')]
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key)
  }
  const activeCell = async () => page.locator(`[id="${await grid.getAttribute('aria-activedescendant')}"]`)

  await showView(page, 'Table')
  await expect(grid).toHaveAttribute('aria-rowcount', '5')
  await chooseView(page, 'broken')
  await expect(page.getByRole('alert').filter({ hasText: 'views/broken.json: columns' })).toBeVisible()
  await chooseView(page, 'Owned')
  await expect(grid).toHaveAttribute('aria-rowcount', '3')

  const exported = join(workspace.folder, 'notes.csv')
  await answerSaveDialog(studio, exported)
  await page.getByRole('button', { name: 'Export as CSV' }).click()
  await expect(page.getByText(`Saved to ${exported}`).first()).toBeVisible()
  expect(readFileSync(exported, 'utf8')).toBe(CSV)

  await grid.focus()
  await press('ControlOrMeta+C')
  await expect.poll(() => app.evaluate(({ clipboard }) => clipboard.readText())).toBe("'=SUM(A1)")
  await press('ArrowUp', 'ArrowRight', 'Enter', 'Enter')
  await expect(await activeCell()).toHaveAttribute('aria-sort', 'descending')
  await press('ArrowDown')
  await expect(await activeCell()).toHaveText('bo')

  await press('Shift+ArrowDown', 'Enter')
  await dialog.getByRole('textbox', { name: 'Owner' }).fill('Вера')
  await expect(dialog).toContainText('2 files')
  await press('Enter')
  await expect(grid.getByRole('row', { selected: true }).filter({ hasText: 'Вера' })).toHaveCount(2)
  await expect(grid).toBeFocused()
  expect(read('rules/a.md')).toContain('owner: Вера # for now\n')
  await page.getByRole('button', { name: 'Undo' }).click()
  await expect.poll(() => [read('rules/a.md'), read('rules/b.md')]).toEqual([FILES['rules/a.md'], FILES['rules/b.md']])

  await grid.focus()
  await press('ArrowRight', 'Enter')
  await dialog.getByRole('combobox', { name: 'Decision' }).selectOption('Archive')
  await expect(dialog).toContainText('archived_by')
  await dialog.getByRole('button', { name: 'Archive' }).click()
  await expect(grid.getByRole('gridcell', { name: 'Archived' })).toHaveCount(2)

  await page.getByRole('button', { name: 'Save view' }).click()
  await expect(page.getByRole('button', { name: 'Save view' })).toBeHidden()
  expect(JSON.parse(read('views/owned.json'))).toMatchObject({ later: true, sort: [{ descending: true }] })
  writeFileSync(inVault('views/owned.json'), '{"title": "Owned", "group": "type"}')
  await expect(grid.getByRole('gridcell', { expanded: true })).toHaveCount(2)

  await page.reload()
  await showView(page, 'Table')
  await expect(grid).toHaveAccessibleName('Owned')
})

test('a browser downloads the same CSV', async ({ workspace, serve, tabs }) => {
  const server = await serve(smallProject(workspace, 'ferry', FILES))
  const page = await tabs.newPage()
  await page.goto(server.url)
  await showView(page, 'Table')
  await chooseView(page, 'Owned')
  await expect(page.getByRole('grid')).toHaveAttribute('aria-rowcount', '3')
  const download = page.waitForEvent('download')
  await page.getByRole('button', { name: 'Export as CSV' }).click()
  expect(readFileSync(await (await download).path(), 'utf8')).toBe(CSV)
})
