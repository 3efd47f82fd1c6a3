import { execFile } from 'node:child_process'
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import type { Page } from '@playwright/test'
import { note, smallProject } from './small-project'
import { answerOpenDialog, DEMO, expect, projectButton, railLetters, runCommand, test } from './support'

const treeItem = (page: Page, name: string) => page.getByRole('treeitem', { name })

test('the first launch opens a copy of the demo, which keeps its edits and stays closed once closed', async ({
  workspace,
}) => {
  const profile = '.project-knowledge/project-profile.md'
  const copy = join(workspace.env.PK_USER_DATA_DIR, 'demo', profile)
  const first = await workspace.launch()
  await expect(first.page.getByText('Sample', { exact: true })).toBeVisible()
  expect(readFileSync(copy)).toEqual(readFileSync(join(DEMO, profile)))
  writeFileSync(copy, note('project_profile', 'project-profile', 'My own title'))
  await runCommand(first.page, 'Close project')
  await expect(first.page.getByText('No projects are open')).toBeVisible()
  await first.close()

  const { page } = await workspace.launch()
  await page.getByRole('button', { name: 'Open the sample project' }).click()
  await expect(treeItem(page, 'My own title')).toBeVisible()
})

test('projects open by argument, dialog, drop and a second launch, and are remembered', async ({ workspace }) => {
  const [named, chosen, dropped, late] = ['named', 'chosen', '订单 系统', '--late'].map((name) =>
    smallProject(workspace, name),
  )
  const studio = await workspace.launch(named!, join(named!, '.project-knowledge/rules'))
  const { page } = studio
  await expect(treeItem(page, 'Rule of named')).toBeVisible()

  await answerOpenDialog(studio, [chosen!])
  await page.getByRole('button', { name: 'Open a project…' }).click()
  await expect(treeItem(page, 'Rule of chosen')).toBeVisible()

  const devtools = await page.context().newCDPSession(page)
  const drag = { x: 600, y: 300, data: { items: [], files: [dropped!], dragOperationsMask: 1 } }
  await devtools.send('Input.dispatchDragEvent', { type: 'dragEnter', ...drag })
  await expect(page.getByText('Drop folders')).toBeVisible()
  for (const type of ['dragOver', 'dragOver', 'drop'] as const)
    await devtools.send('Input.dispatchDragEvent', { type, ...drag })
  await expect(treeItem(page, 'Rule of 订单 系统')).toBeVisible()

  const { executablePath, args } = workspace.command('--late')
  await promisify(execFile)(executablePath, args, { env: workspace.env, cwd: join(late!, '..') })
  await expect(treeItem(page, 'Rule of --late')).toBeVisible()

  await projectButton(page, 'chosen').click()
  await expect(treeItem(page, 'Rule of chosen')).toBeVisible()
  await expect(treeItem(page, 'Rule of --late')).toBeHidden()
  await studio.close()

  const again = await workspace.launch()
  await expect(treeItem(again.page, 'Rule of chosen')).toBeVisible()
  expect(await railLetters(again.page.getByRole('navigation', { name: 'Projects' }))).toEqual([
    'Na',
    'Ch',
    '订系',
    'La',
  ])
  expect(existsSync(join(workspace.env.PK_USER_DATA_DIR, 'demo'))).toBe(false)
})

test('a missing, vault-less or vanished folder says so and recovers, while the others go on', async ({ workspace }) => {
  const missing = join(workspace.folder, 'missing')
  const moving = smallProject(workspace, 'moving')
  const { page } = await workspace.launch(missing, workspace.write('plain'), moving, smallProject(workspace, 'steady'))

  await expect(page.getByRole('alert')).toContainText('“missing” cannot be opened')
  await expect(page.getByRole('alert')).toContainText('does not exist')
  smallProject(workspace, 'missing')
  await page.getByRole('button', { name: 'Look again' }).click()
  await expect(treeItem(page, 'Rule of missing')).toBeVisible()

  await projectButton(page, '“plain” has no knowledge vault or memory folder').click()
  await expect(page.getByRole('main')).toContainText('Neither .project-knowledge nor .project-memory')
  await page.getByRole('button', { name: 'Close project' }).click()
  await expect(treeItem(page, 'Rule of moving')).toBeVisible()

  renameSync(moving, `${moving}-elsewhere`)
  await expect(page.getByRole('alert')).toContainText('“moving” cannot be opened')
  await projectButton(page, 'steady').click()
  await expect(treeItem(page, 'Rule of steady')).toBeVisible()
})

test('what the engine says before the page has loaded is still shown', async ({ workspace }) => {
  const { page } = await workspace.launch(smallProject(workspace, 'newer', { 'settings.json': '{ "format": 2 }' }))
  await expect(page.getByRole('region', { name: 'Notifications' })).toContainText('read-only. Update pk')
})
