import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { runPk } from '../support/projects'
import {
  clickNode,
  expectNodesDrawn,
  findNode,
  graphCanvas,
  graphSettled,
  nodePixels,
  nodePosition,
  selectedNode,
  watchOverlay,
} from './graph-support'
import { smallProject } from './small-project'
import {
  answerOpenDialog,
  answerSaveDialog,
  expect,
  quickOpen,
  resizeWindow,
  showView,
  test,
  type Workspace,
} from './support'

const note = (type: string, id: string, title: string, fields = '', body = '') => ({
  [`${type}s/${id}.md`]: `---\nid: ${id}\ntype: ${type}\ntitle: ${title}\n${fields}\n---\n\n${body}\n`,
})
const inVault = (files: Record<string, string>) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`.project-knowledge/${path}`, text]))

function shop(workspace: Workspace) {
  return smallProject(workspace, 'shop', {
    ...note('practice', 'practice-http', 'Calling services', 'rules: [rule-own]\nsource_evidence: [src/http.ts]'),
    ...note(
      'option',
      'option-client',
      '统一客户端',
      'practice: practice-http\nbase_score: 80\nscore_breakdown:\n  risk: 17',
    ),
    ...note('option', 'option-fetch', 'Bare fetch', 'practice: practice-http\nbase_score: 50\nmaturity: incubating'),
    ...note('session', 'session-one', 'First day', 'date: 2026-03-01\nadopted_nodes: [option-client]'),
  })
}

async function openGraph(workspace: Workspace, root = shop(workspace)) {
  const studio = await workspace.launch(root)
  await showView(studio.page, 'Graph')
  return { ...studio, root }
}

const legend = (page: Page, name: string) => page.getByRole('group', { name: 'Legend' }).getByRole('button', { name })
const nodeCount = (page: Page) => page.getByRole('main').getByRole('status')

/** How many coloured pixels lie around a node. */
async function areaOf(page: Page, id: string, reach = 14) {
  const at = await nodePosition(page, id)
  return nodePixels(page, await graphCanvas(page).screenshot({ scale: 'css' }), at, reach)
}

/** Counts what is drawn on any canvas while `act` runs and for a second after. */
async function framesDuring(page: Page, act?: () => Promise<unknown>) {
  const counter = await page.evaluateHandle(() => {
    const counter = { frames: 0 }
    for (const [prototype, method] of [
      [WebGL2RenderingContext.prototype, 'clear'],
      [CanvasRenderingContext2D.prototype, 'clearRect'],
    ] as const) {
      const apply = (target: () => void, self: unknown, input: unknown[]) => {
        counter.frames++
        Reflect.apply(target, self, input)
      }
      Reflect.set(prototype, method, new Proxy(Reflect.get(prototype, method), { apply }))
    }
    return counter
  })
  await act?.()
  await page.waitForTimeout(1000)
  return counter.evaluate(({ frames }) => frames)
}

test('nodes show their state, a click shows the pool, and a double click opens the note', async ({ workspace }) => {
  const root = shop(workspace)
  workspace.write('shop', {
    'src/http.ts': 'export const attempts = 1\n',
    ...inVault(note('rule', 'rule-used', 'Often used')),
    ...inVault({ 'state/usage-index.json': JSON.stringify({ 'rule-used': { preflight_hits: 30 } }) }),
  })
  expect(runPk(['verify', '--all'], { cwd: root, env: workspace.env }).status).toBe(0)
  workspace.write('shop', { 'src/http.ts': 'export const attempts = 3\n' })
  const { page } = await workspace.launch(root)
  const overlay = await watchOverlay(page)
  const rings = async (id: string) => overlay.ringsAround(await nodePosition(page, id))
  await showView(page, 'Graph')
  for (const id of ['practice-http', 'option-client', 'rule-own']) await expectNodesDrawn(page, id)

  await test.step('size, rings and hollows need no colour', async () => {
    expect(await areaOf(page, 'rule-used')).toBeGreaterThan(2 * (await areaOf(page, 'rule-own')))
    expect(await areaOf(page, 'option-fetch', 1)).toBe(0)
    expect(await areaOf(page, 'option-client', 1)).toBe(4)
    expect(await rings('option-client')).toEqual(['solid'])
    await expect.poll(() => rings('practice-http')).toEqual(['dashed'])
    expect(await rings('rule-own')).toEqual([])
    expect(await overlay.labels()).toContain('统一客户端')
  })

  await test.step('the inspector takes room only when it is asked for', async () => {
    const inspector = page.getByRole('complementary', { name: 'Inspector' })
    await clickNode(page, 'rule-used')
    await expect(inspector).toBeHidden()
    await page.keyboard.press('ControlOrMeta+Shift+I')
    await expect(inspector.getByRole('textbox', { name: 'Title' })).toHaveValue('Often used')
    await page.keyboard.press('ControlOrMeta+Shift+I')
    await expect(inspector).toBeHidden()
    await graphSettled(page)
  })

  await clickNode(page, 'practice-http')
  await expect.poll(overlay.labels).toEqual(expect.arrayContaining(['has option', 'governed by']))
  await selectedNode(page).getByText('3 connections').click()
  await expect(selectedNode(page).getByRole('button', { name: 'to Rule of shop governed by' })).toBeVisible()
  await expect(selectedNode(page).getByRole('table', { name: 'Pool' })).toContainText(
    /统一客户端\s*80.*Recommended\s*risk\s17.*Bare fetch\s*50/,
  )
  await selectedNode(page).getByRole('table').getByRole('button', { name: 'Bare fetch' }).click()
  await expect(selectedNode(page)).toContainText(/^Bare fetch.*Incubating/)

  await clickNode(page, 'rule-own', { clickCount: 2 })
  await expect(page.getByRole('main')).toHaveAttribute('data-view', 'editor')
  await expect(page.getByRole('main')).toContainText('Rule of shop')
})

test('the legend, text, problems and local mode choose what is drawn', async ({ workspace }) => {
  const { page } = await openGraph(workspace)
  const before = await nodePosition(page, 'option-client')
  await expect(nodeCount(page)).toHaveText('5 nodes')

  await legend(page, 'Options').click()
  await expect(nodeCount(page)).toHaveText('3 nodes')
  await expect.poll(async () => nodePixels(page, await graphCanvas(page).screenshot(), before)).toBe(0)
  await legend(page, 'Options').click()
  await legend(page, 'Incubating').click()
  await expect.poll(() => findNode(page, 'option-fetch')).toBeUndefined()
  await legend(page, 'Incubating').click()

  await legend(page, 'Session').click()
  await legend(page, 'Source file').click()
  await expect(nodeCount(page)).toHaveText('7 nodes')
  expect(await nodePosition(page, 'option-client')).toEqual(before)

  await clickNode(page, 'option-client')
  await selectedNode(page).getByRole('button', { name: 'Local graph' }).click()
  await expect(nodeCount(page)).toHaveText('3 nodes')
  await page.getByRole('main').getByRole('radio', { name: '2' }).click()
  await expect(nodeCount(page)).toHaveText('6 nodes')
  await clickNode(page, 'rule-own')
  await selectedNode(page).getByRole('button', { name: 'Local graph' }).click()
  await expect(nodeCount(page)).toHaveText('5 nodes')
  await page.getByRole('main').getByRole('radio', { name: '3' }).click()
  await expect(nodeCount(page)).toHaveText('6 nodes')
  await page.getByRole('button', { name: 'Whole vault' }).click()

  const search = page.getByRole('searchbox', { name: 'Filter the graph' })
  await search.fill('客户')
  await expect(nodeCount(page)).toHaveText('1 node')
  await search.fill('no such words')
  await page.getByRole('button', { name: 'Clear filters' }).click()

  workspace.write('shop', inVault({ 'rules/rule-broken.md': '---\nid: rule-broken\n' }))
  await expect(nodeCount(page)).toHaveText('8 nodes')
  await legend(page, 'Problems').click()
  await expect.poll(() => findNode(page, 'file:src/http.ts')).toBeUndefined()
  await expect.poll(() => findNode(page, 'rule-broken')).toBeDefined()
})

test('a dragged node stays put through an edit, a new layout and a restart', async ({ workspace }) => {
  const studio = await openGraph(workspace)
  const { page, root } = studio
  const from = await nodePosition(page, 'rule-own')
  const practice = await nodePosition(page, 'practice-http')
  const box = (await graphCanvas(page).boundingBox())!
  await graphCanvas(page).hover({ position: from })
  await expect(graphCanvas(page)).toHaveClass(/over-node/)
  await page.mouse.down()
  await page.mouse.move(box.x + 80, box.y + 300, { steps: 8 })
  await page.mouse.up()
  const dropped = await nodePosition(page, 'rule-own')
  expect(Math.hypot(dropped.x - 80, dropped.y - 300)).toBeLessThan(3)

  workspace.write('shop', inVault(note('option', 'option-new', 'New', 'practice: practice-http')))
  await nodePosition(page, 'option-new')
  expect(await findNode(page, 'rule-own')).toEqual(dropped)
  expect(await findNode(page, 'practice-http')).toEqual(practice)

  await page.getByRole('button', { name: 'Lay out again' }).click()
  expect(await nodePosition(page, 'practice-http')).not.toEqual(practice)
  const kept = await nodePosition(page, 'rule-own')
  await studio.close()

  const again = (await openGraph(workspace, root)).page
  const restored = await nodePosition(again, 'rule-own')
  expect(Math.hypot(restored.x - kept.x, restored.y - kept.y)).toBeLessThan(3)
  await clickNode(again, 'rule-own')
  await expect(again.getByRole('button', { name: 'Pin in place' })).toHaveAttribute('aria-pressed', 'true')
})

test('the exported PNG has the nodes, they shrink with the window, and an idle graph draws nothing', async ({
  workspace,
}) => {
  const studio = await openGraph(workspace)
  const { page } = studio
  const practice = await nodePosition(page, 'practice-http')
  const file = join(workspace.folder, 'graph.png')
  await answerSaveDialog(studio, file)
  await page.getByRole('button', { name: 'Export PNG' }).click()
  await expect(page.getByText(`Saved ${file}`).first()).toBeVisible()
  expect(await nodePixels(page, readFileSync(file), practice)).toBeGreaterThan(10)

  const crowd = Array.from({ length: 140 }, (_, index) => note('rule', `rule-${index}`, `Rule ${index}`))
  workspace.write('shop', inVault(Object.assign({}, ...crowd)))
  await expect(nodeCount(page)).toHaveText('145 nodes')
  await page.getByRole('searchbox', { name: 'Filter the graph' }).fill('practice-http')
  await expect(nodeCount(page)).toHaveText('1 node')
  await resizeWindow(studio, 1280, 800)
  const roomy = await areaOf(page, 'practice-http')
  await resizeWindow(studio, 900, 600)
  await expect.poll(() => areaOf(page, 'practice-http')).toBeLessThan(0.7 * roomy)
  expect(await areaOf(page, 'practice-http')).toBeGreaterThan(0)

  expect(await framesDuring(page, () => graphCanvas(page).press('+'))).toBeGreaterThan(0)
  expect(await framesDuring(page)).toBe(0)
})

test('long work shows its progress, and a layout rests while hidden and can be stopped', async ({ workspace }) => {
  const ids = Array.from({ length: 4000 }, (_, index) => `rule-${index}`)
  const hub = note(
    'practice',
    'practice-hub',
    'Hub',
    '',
    ids
      .slice(0, 2900)
      .map((id) => `[[${id}]]`)
      .join('\n'),
  )
  const files = Object.assign(hub, ...ids.map((id) => note('rule', id, id)))
  const large = smallProject(workspace, 'large', files)
  const studio = await workspace.launch(smallProject(workspace, 'small'))
  const { page } = studio
  await answerOpenDialog(studio, [large])
  const reading = page.waitForFunction(
    () => /Reading notes: [\d,]+ of 4,003/.test(document.querySelector('.status-bar:has(progress)')?.textContent ?? ''),
    null,
    { timeout: 120_000 },
  )
  await page.keyboard.press('ControlOrMeta+O')
  await reading
  await showView(page, 'Graph')
  await expect(nodeCount(page)).toHaveText('4,003 nodes', { timeout: 120_000 })
  // Groups need no layout, but a local graph does.
  await page.getByRole('searchbox', { name: 'Filter the graph' }).fill('practice-hub')
  await expect(nodeCount(page)).toHaveText('1 node')
  // The picture may still move between the look and the click, and clicking is not what this test is about.
  await expect(async () => {
    await page.getByRole('button', { name: 'Fit to the window' }).click()
    await clickNode(page, 'practice-hub')
    await expect(selectedNode(page)).toBeVisible({ timeout: 5000 })
  }).toPass({ timeout: 60_000 })
  await selectedNode(page).getByRole('button', { name: 'Local graph' }).click()
  await expect(graphCanvas(page)).toHaveAttribute('aria-busy', 'true')
  await showView(page, 'Overview')
  await expect.poll(() => page.workers().length).toBe(0)

  await showView(page, 'Graph')
  await expect(page.getByText(/Laying out: \d+%/)).toBeVisible()
  await page.getByRole('button', { name: 'Stop' }).click()
  await expect.poll(() => page.workers().length).toBe(0)
  await graphSettled(page)
  expect(await framesDuring(page)).toBe(0)
  expect(await findNode(page, 'practice-hub')).toBeDefined()
})

test('without WebGL the graph is a list that works by keyboard', async ({ workspace }) => {
  const { page } = await workspace.launch(shop(workspace))
  await page.evaluate(() => {
    const apply = (target: () => unknown, self: unknown, input: unknown[]) =>
      String(input[0]).includes('webgl') ? null : Reflect.apply(target, self, input)
    const { prototype } = HTMLCanvasElement
    Reflect.set(prototype, 'getContext', new Proxy(Reflect.get(prototype, 'getContext'), { apply }))
  })
  await showView(page, 'Graph')
  await expect(page.getByText('WebGL 2 is not available')).toBeVisible()
  const list = page.getByRole('listbox', { name: 'Nodes' })
  await expect(list.getByRole('option')).toHaveCount(5)
  await expect(list.getByRole('option').first()).toContainText(/统一客户端\s*Recommended/)
  await list.press('ArrowDown')
  await expect(selectedNode(page).getByRole('heading')).toHaveText('统一客户端')
})

test('the inspector draws the neighbours of the open note, and opens them', async ({ workspace }) => {
  const { page } = await workspace.launch(shop(workspace))
  await quickOpen(page, 'Bare fetch')
  const panel = page.getByRole('region', { name: 'Local graph' })
  const canvas = graphCanvas(page, panel)
  await expectNodesDrawn(page, 'practice-http', canvas)
  expect(await findNode(page, 'rule-own', canvas)).toBeUndefined()

  await panel.getByRole('radio', { name: '2' }).click()
  await clickNode(page, 'rule-own', { canvas })
  await expect(page.getByRole('main')).toContainText('Rule of shop')
})
