// The peer. It is large, so it is fetched into the runtime cache and is no dependency.
import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { runtimeFolder } from '../../build/launcher/paths.js'
import { runStep, say } from '../../build/launcher/programs.js'
import { fillCache } from '../../build/launcher/runtime-cache.js'

const VERSION = '2.8.3'

export function ensureQmd() {
  const folder = runtimeFolder(`qmd-${VERSION}`)
  if (!existsSync(folder)) {
    say(`Installing qmd ${VERSION} (about 850 MB) in ${folder}`)
    fillCache(folder, (scratch) => {
      const manifest = { private: true, dependencies: { '@tobilu/qmd': VERSION } }
      writeFileSync(join(scratch, 'package.json'), JSON.stringify(manifest))
      runStep('npm', ['install', '--prefix', scratch, '--ignore-scripts', '--no-audit', '--no-fund'], { cwd: scratch })
      return scratch
    })
  }
  return join(folder, 'node_modules/@tobilu/qmd')
}
