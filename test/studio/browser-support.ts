import { join } from 'node:path'
import { chromium, type BrowserContext } from '@playwright/test'
import { serveProcess } from '../support/serve-process'
import { CHECKOUT, reportErrors, test as base } from './support'

type Server = Awaited<ReturnType<typeof serveProcess>>

export const test = base.extend<{ serve: (root: string, port?: string) => Promise<Server>; tabs: BrowserContext }>({
  serve: async ({ workspace }, use) => {
    const started: Server[] = []
    await use(async (root, port = '0') => {
      const server = await serveProcess([join(CHECKOUT, 'build/pk.js'), 'serve', root, port], { env: workspace.env })
      started.push(server)
      return server
    })
    for (const server of started) await server.stop()
  },
  // It names `serve` so that the browser closes before the servers stop.
  tabs: async ({ workspace, serve: _serve }, use) => {
    const executablePath = process.env.PK_TEST_CHROMIUM
    if (!executablePath) throw new Error('Install Chrome or Chromium, or name one in PK_TEST_CHROMIUM.')
    const browser = await chromium.launch({ executablePath, args: ['--enable-unsafe-swiftshader'] })
    const permissions = ['clipboard-read', 'clipboard-write']
    const context = await browser.newContext({ locale: 'en-US', viewport: { width: 1280, height: 800 }, permissions })
    context.on('page', (page) => reportErrors(page, workspace.pageErrors))
    // A violation that a library catches leaves nothing in the console.
    await context.addInitScript(() =>
      addEventListener('securitypolicyviolation', (event) => console.error(`Blocked by policy: ${event.blockedURI}`)),
    )
    await use(context)
    await browser.close()
  },
})
