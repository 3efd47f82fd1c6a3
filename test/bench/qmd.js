// The peer. It is large, so it is fetched into the runtime cache and is no dependency.
import { cpSync, existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { runtimeFolder } from '../../build/launcher/paths.js'
import { runStep, say } from '../../build/launcher/programs.js'
import { fillCache } from '../../build/launcher/runtime-cache.js'
import { VAULT } from './make-project.js'
import { taskOf } from './pk.js'
import { measureNode, startServer } from './processes.js'

const VERSION = '2.8.3'

function ensureQmd() {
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

/** Only its lexical search is used, which needs no model. */
export function qmdBeside(root, scratch) {
  const installed = ensureQmd()
  // The command starts the program in a second Node, whose memory and processor time cannot be seen from outside.
  const [command, program] = ['bin/qmd', 'dist/cli/qmd.js'].map((path) => join(installed, path))
  // It passes over a folder whose name starts with a dot.
  const vault = join(scratch, 'qmd-vault')
  cpSync(join(root, VAULT), vault, { recursive: true })
  const home = join(scratch, 'qmd-home')
  const where = { cwd: scratch, env: { HOME: home } }

  return {
    firstIndex() {
      rmSync(home, { recursive: true, force: true })
      mkdirSync(home)
      return measureNode([program, 'collection', 'add', vault, '--name', 'vault'], {
        ...where,
        expected: /Indexed: [1-9]/,
      })
    },
    search(round) {
      const { text, practice } = taskOf(root, round)
      const { ms } = measureNode([command, 'search', text, '--json'], { ...where, expected: new RegExp(practice) })
      return { ms }
    },
    async serve() {
      const { measure, close } = await startServer([program, 'mcp'], where)
      const query = (round) => {
        const { text, practice } = taskOf(root, round)
        return measure('query', { searches: [{ type: 'lex', query: text }], rerank: false }, new RegExp(practice))
      }
      return { query, close }
    },
  }
}
