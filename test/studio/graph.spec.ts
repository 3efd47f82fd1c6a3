import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import {
  clickNode,
  expectNodesDrawn,
  findNode,
  graphCanvas,
  graphSettled,
  nodePixels,
  nodePosition,
  selectedNode,
} from './graph-support'
import { smallProject } from './small-project'
import { answerSaveDialog, expect, quickOpen, showView, test, type Workspace } from './support'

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

test('nodes are drawn, a click shows the pool, and a double click opens the note', async ({ workspace }) => {
  const { page } = await openGraph(workspace)
  for (const id of ['practice-http', 'option-client', 'rule-own']) await expectNodesDrawn(page, id)

  await clickNode(page, 'practice-http')
  await expect(selectedNode(page).getByRole('table', { name: 'Pool' })).toContainText(
    /统一客户端\s*80.*Recommended\s*risk\s17.*Bare fetch\s*50/,
  )
  await selectedNode(page).getByRole('button', { name: 'Bare fetch' }).click()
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

test('the exported PNG has the nodes, and an idle graph draws nothing', async ({ workspace }) => {
  const studio = await openGraph(workspace)
  const { page } = studio
  const practice = await nodePosition(page, 'practice-http')
  const file = join(workspace.folder, 'graph.png')
  await answerSaveDialog(studio, file)
  await page.getByRole('button', { name: 'Export PNG' }).click()
  await expect(page.getByText(`Saved ${file}`).first()).toBeVisible()
  expect(await nodePixels(page, readFileSync(file), practice)).toBeGreaterThan(10)

  expect(await framesDuring(page, () => graphCanvas(page).press('+'))).toBeGreaterThan(0)
  expect(await framesDuring(page)).toBe(0)
})

test('a long layout rests while the graph is hidden, and can be stopped', async ({ workspace }) => {
  const ids = Array.from({ length: 4000 }, (_, index) => `rule-${index}`)
  const hub = note(
    'practice',
    'practice-hub',
    'Hub',
    '',
    ids
      .slice(0, 1000)
      .map((id) => `[[${id}]]`)
      .join('\n'),
  )
  const files = Object.assign(hub, ...ids.map((id) => note('rule', id, id)))
  const { page } = await openGraph(workspace, smallProject(workspace, 'large', files))
  await expect(graphCanvas(page)).toHaveAttribute('aria-busy', 'true', { timeout: 120_000 })
  await showView(page, 'Overview')
  await expect.poll(() => page.workers().length).toBe(0)

  await showView(page, 'Graph')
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
