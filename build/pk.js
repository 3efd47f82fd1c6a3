#!/usr/bin/env node
import { launch } from './launcher/launch.js'

const cli = new URL('../out/main/cli.js', import.meta.url).href

await launch(async (args) => {
  const { main } = await import(cli).catch((error) => {
    if (error.code !== 'ERR_MODULE_NOT_FOUND' || error.url !== cli) throw error
    throw new Error('PK Studio is not built yet. Run "npm run build" in its folder.')
  })
  return main(args, {
    launchStudio: async (/** @type {string[]} */ roots) => (await import('./launcher/studio.js')).launchStudio(roots),
  })
})
