import { spawnSync } from 'node:child_process'
import { existsSync, realpathSync } from 'node:fs'
import { delimiter, dirname, isAbsolute, join } from 'node:path'
import { isSupportedNode } from './launch.js'
import { runtimeFolder } from './paths.js'
import { isOnPath, runAttached, runStep, say } from './programs.js'
import { fillCache } from './runtime-cache.js'

const NODE_MAJOR = 24
const NEED = `PK Studio needs Node 22.14, 23.6 or later (Node-API 10), and this is Node ${process.versions.node}.`

/** Starts this program again on a newer Node, and returns its exit code. */
export function handOver() {
  const folder = runtimeFolder(`node-${NODE_MAJOR}`)
  const cached = join(folder, process.platform === 'win32' ? 'node.exe' : 'bin/node')
  const node = existsSync(cached) ? cached : installedNode()
  if (!node) {
    // A hook must neither fail nor keep an agent waiting for a download.
    if (process.argv[2] === 'hook') return announceOldNode(process.argv[4])
    installNode(folder, cached)
  }
  return runAttached(node ?? cached, process.argv.slice(1))
}

/** A project may put its own, older Node first on the PATH. The one beside `pk` is the one that installed it. */
function installedNode() {
  const folders = [dirname(process.argv[1] ?? ''), ...(process.env.PATH ?? '').split(delimiter)].filter(isAbsolute)
  const nodes = folders.map((folder) => join(folder, process.platform === 'win32' ? 'node.exe' : 'node'))
  return [...new Set(nodes)].filter(existsSync).find((node) => {
    if (realpathSync(node) === process.execPath) return false
    const how = { encoding: /** @type {const} */ ('utf8'), timeout: 5000, windowsHide: true }
    const { status, stdout } = spawnSync(node, ['-p', 'process.versions.napi'], how)
    return status === 0 && isSupportedNode(stdout.trim())
  })
}

/**
 * Once a session, at its start. Codex drops an answer with a key that it does not know, so there are two forms.
 *
 * @param {string | undefined} event
 */
function announceOldNode(event) {
  const line = `pk gives no brief and no rules in this session. ${NEED} Put a newer Node anywhere on the PATH.`
  const nested = { systemMessage: line, hookSpecificOutput: { hookEventName: 'SessionStart', additionalContext: line } }
  if (event === 'SessionStart') console.log(JSON.stringify(nested))
  if (event === 'sessionStart')
    console.log(JSON.stringify({ ...nested, additionalContext: line, additional_context: line }))
  return 0
}

/**
 * @param {string} folder
 * @param {string} node
 */
function installNode(folder, node) {
  if (!isOnPath('micromamba')) throw new Error(`${NEED} Install a current Node and run this again.`)
  say(`${NEED} Installing Node ${NODE_MAJOR} from conda-forge into ${folder}`)
  fillCache(folder, (scratch) => {
    const prefix = join(scratch, 'node')
    runStep('micromamba', ['create', '-y', '-q', '-p', prefix, '-c', 'conda-forge', `nodejs=${NODE_MAJOR}`])
    return prefix
  })
  if (!existsSync(node)) throw new Error(`${folder} holds no Node. Delete that folder and run this again.`)
}
