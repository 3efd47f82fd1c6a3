import type { Locator, Page } from '@playwright/test'
import { expect } from './support'

type Point = { x: number; y: number }

/** The graph view's canvas, or the one inside `within`, such as the local graph's panel. */
export function graphCanvas(page: Page, within: Locator = page.getByRole('main')) {
  return within.locator('.graph-canvas')
}

export function selectedNode(page: Page) {
  return page.getByRole('region', { name: 'Selected node' })
}

export async function graphSettled(page: Page, canvas = graphCanvas(page)) {
  await expect(canvas).toHaveAttribute('aria-busy', 'false', { timeout: 120_000 })
  await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))))
}

/** Where a node is, in pixels from the canvas's corner; undefined if it is not drawn. */
export function findNode(page: Page, id: string, canvas = graphCanvas(page)) {
  return canvas.evaluate((host, id) => (host as unknown as { locate(id: string): Point | undefined }).locate(id), id)
}

/** Waits until the node is drawn and still. */
export async function nodePosition(page: Page, id: string, canvas = graphCanvas(page)) {
  await expect.poll(() => findNode(page, id, canvas), { message: `${id} is drawn` }).toBeDefined()
  // The view glides to a filter's matches after the layout has settled.
  let at: Point | undefined
  await expect(async () => {
    await graphSettled(page, canvas)
    const before = await findNode(page, id, canvas)
    await graphSettled(page, canvas)
    at = await findNode(page, id, canvas)
    expect([at !== undefined, at]).toEqual([true, before])
  }).toPass({ intervals: [0], timeout: 120_000 })
  return at as Point
}

/** Clicks with the real mouse, after closing the card of another node, which may cover this one. */
export async function clickNode(page: Page, id: string, { canvas = graphCanvas(page), clickCount = 1 } = {}) {
  if (await selectedNode(page).isVisible()) await page.getByRole('button', { name: 'Clear the selection' }).click()
  await canvas.click({ position: await nodePosition(page, id, canvas), clickCount })
}

/** Counts the pixels of a PNG that have a node type's colour: everywhere, or within `reach` of a point. */
export function nodePixels(page: Page, png: Buffer, near?: Point, reach = 5) {
  return page.evaluate(
    async ({ base64, near, reach }) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]))
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d')!
      context.drawImage(image, 0, 0)
      const { data } = near
        ? context.getImageData(near.x - reach, near.y - reach, 2 * reach, 2 * reach)
        : context.getImageData(0, 0, image.width, image.height)
      const style = getComputedStyle(document.documentElement)
      // The grey types are left out, because text has their colour too.
      const colours = ['practice', 'option', 'rule', 'context', 'constraint', 'decision', 'session'].map((type) =>
        parseInt(style.getPropertyValue(`--type-${type}`).trim().slice(1), 16),
      )
      const pixels = new DataView(data.buffer)
      let count = 0
      for (let at = 0; at < data.length; at += 4) if (colours.includes(pixels.getUint32(at) >>> 8)) count++
      return count
    },
    { base64: png.toString('base64'), near, reach },
  )
}

/** Looks at the screen for nodes; with `id`, for that one. A selection dims the others, so call it without one. */
export async function expectNodesDrawn(page: Page, id?: string, canvas = graphCanvas(page)) {
  await graphSettled(page, canvas)
  const near = id === undefined ? undefined : await nodePosition(page, id, canvas)
  await expect
    .poll(async () => nodePixels(page, await canvas.screenshot({ scale: 'css' }), near))
    .toBeGreaterThan(near ? 10 : 40)
}

/** From now on, keeps the labels and rings of the latest frame that was drawn over the nodes. */
export async function watchOverlay(page: Page) {
  const frame = await page.evaluateHandle(() => {
    const frame = { labels: [] as string[], rings: [] as (Point & { dashed: boolean })[] }
    const { prototype } = CanvasRenderingContext2D
    const before = (method: string, note: (this: CanvasRenderingContext2D, ...input: never[]) => unknown) => {
      const apply = (target: () => void, self: unknown, input: unknown[]) => {
        Reflect.apply(note, self, input)
        Reflect.apply(target, self, input)
      }
      Reflect.set(prototype, method, new Proxy(Reflect.get(prototype, method), { apply }))
    }
    before('clearRect', () => Object.assign(frame, { labels: [], rings: [] }))
    before('fillText', (text: string) => frame.labels.push(text))
    before('arc', function (x: number, y: number) {
      frame.rings.push({ x, y, dashed: this.getLineDash().length > 0 })
    })
    return frame
  })
  return {
    labels: async () => (await frame.jsonValue()).labels,
    ringsAround: async (at: Point) =>
      (await frame.jsonValue()).rings
        .filter(({ x, y }) => Math.hypot(x - at.x, y - at.y) < 1)
        .map(({ dashed }) => (dashed ? 'dashed' : 'solid')),
  }
}
