import type { Page } from '@playwright/test'
import { runPk } from '../support/projects'
import {
  clickNode,
  findNode,
  graphCanvas,
  graphSettled,
  nodePosition,
  selectedNode,
  watchOverlay,
} from './graph-support'
import { smallProject } from './small-project'
import { expect, resizeWindow, showView, test, type Workspace } from './support'

/** Six packages, each with a source of three sections, and a rule about the first. */
function monorepo(workspace: Workspace) {
  const root = smallProject(workspace, 'mono', {
    'rules/rule-own.md': `---\nid: rule-own\ntype: rule\ntitle: Keep it small\napplies_when:\n  path_prefixes: [packages/api]\n---\n`,
  })
  for (const name of ['api', 'auth', 'cli', 'docs', 'mail', 'web']) {
    const section = (title: string) => `## ${title}\n\n${[1, 2, 3, 4].map((n) => `- ${title} ${name}${n}\n`).join('')}`
    workspace.write('mono', { [`packages/${name}/AGENTS.md`]: ['Errors', 'Logs', 'Tests'].map(section).join('\n') })
  }
  return root
}

const pinButton = (page: Page) => selectedNode(page).getByRole('button', { name: 'Pin in place' })

test('groups open by click, zoom and keyboard, and the view is remembered', async ({ workspace }) => {
  const root = monorepo(workspace)
  const studio = await workspace.launch(root)
  const { page } = studio
  const overlay = await watchOverlay(page)
  const canvas = graphCanvas(page)
  const trail = page.getByRole('navigation', { name: 'Open groups' }).getByRole('button')
  const search = page.getByRole('searchbox', { name: 'Filter the graph' })
  await showView(page, 'Graph')
  await expect.poll(overlay.labels).toEqual(expect.arrayContaining(['packages/api/', 'packages/web/']))
  expect(await overlay.labels()).not.toContain('Errors')

  await test.step('a folder says what governs it, and leads to each rule', async () => {
    await resizeWindow(studio, 900, 600)
    await graphSettled(page)
    await clickNode(page, 'folder:packages/api')
    await expect(selectedNode(page)).toContainText(/Governed by 13 rules.*Keep it small/)
    await selectedNode(page).getByRole('button', { name: 'Logs api2' }).click()
    await expect(trail).toHaveText(['All groups', 'packages/api/', 'AGENTS.md', 'Logs'])
    await expect(selectedNode(page)).toContainText('AGENTS.md:')
    await expect.poll(overlay.labels).toContain('Logs api2')
    await resizeWindow(studio, 1280, 800)
  })

  await test.step('keys and the wheel go in and out', async () => {
    await canvas.press('Backspace')
    await expect(trail.last()).toHaveText('AGENTS.md')
    await canvas.press('PageDown')
    await canvas.press('Enter')
    await expect(trail.last()).toHaveText('Errors')
    await trail.first().click()
    await expect(trail).toHaveCount(1)
    await canvas.hover({ position: await nodePosition(page, 'folder:packages/web') })
    await page.mouse.wheel(0, -400)
    await expect.poll(overlay.labels).toContain('Errors')
  })

  await test.step('the list follows the groups', async () => {
    await page.getByRole('button', { name: 'Show as a list' }).click()
    const tree = page.getByRole('tree', { name: 'Nodes' })
    await expect(tree.getByRole('treeitem')).toHaveCount(7)
    for (const key of ['ArrowDown', 'ArrowRight', 'ArrowRight']) await tree.press(key)
    await expect(tree.getByRole('treeitem', { level: 2 })).toHaveText([/AGENTS\.md\s*12 nodes/, /Keep it small/])
    await page.getByRole('button', { name: 'Show as a list' }).click()
  })

  await test.step('the filter goes to its match, and a local graph shows the neighbours', async () => {
    await search.fill('keep it')
    await expect.poll(overlay.labels).toContain('Keep it small')
    await clickNode(page, 'rule-own')
    await selectedNode(page).getByRole('button', { name: 'Local graph' }).click()
    await page.getByRole('main').getByRole('radio', { name: '2' }).click()
    await nodePosition(page, 'file:packages/api/AGENTS.md')
    await pinButton(page).click()
  })

  await test.step('all of it outlives a rename and a reload', async () => {
    await page.getByRole('group', { name: 'Legend' }).getByRole('button', { name: 'Governed paths' }).click()
    expect(runPk(['rename', 'rule-own', 'rule-small'], { cwd: root, env: workspace.env }).status).toBe(0)
    await page.reload()
    await showView(page, 'Graph')
    await nodePosition(page, 'file:packages/api/AGENTS.md')
    expect(await findNode(page, 'folder:packages/api')).toBeUndefined()
    await clickNode(page, 'rule-small')
    await expect(pinButton(page)).toHaveAttribute('aria-pressed', 'true')
  })
})
