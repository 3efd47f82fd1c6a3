import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { runtimeFolder } from './paths.js'
import { isOnPath, runAttached, runStep, say } from './programs.js'
import { fillCache } from './runtime-cache.js'

const NODE_MAJOR = 24

/** Starts this program again on a cached, newer Node, and returns its exit code. */
export function handOver() {
  const folder = runtimeFolder(`node-${NODE_MAJOR}`)
  const node = join(folder, process.platform === 'win32' ? 'node.exe' : 'bin/node')
  if (!existsSync(node)) {
    // A hook must neither fail nor keep an agent waiting for a download.
    if (process.argv[2] === 'hook') return 0
    installNode(folder, node)
  }
  return runAttached(node, process.argv.slice(1))
}

/**
 * @param {string} folder
 * @param {string} node
 */
function installNode(folder, node) {
  const need = `PK Studio needs Node 22.14, 23.6 or later (Node-API 10), and this is Node ${process.versions.node}.`
  if (!isOnPath('micromamba')) throw new Error(`${need} Install a current Node and run this again.`)
  say(`${need} Installing Node ${NODE_MAJOR} from conda-forge into ${folder}`)
  fillCache(folder, (scratch) => {
    const prefix = join(scratch, 'node')
    runStep('micromamba', ['create', '-y', '-q', '-p', prefix, '-c', 'conda-forge', `nodejs=${NODE_MAJOR}`])
    return prefix
  })
  if (!existsSync(node)) throw new Error(`${folder} holds no Node. Delete that folder and run this again.`)
}
