import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { runtimeFolder } from '../launcher/paths.js'
import { findOnPath, isOnPath, isRoot, runAttached, runStep, say } from '../launcher/programs.js'
import { fillCache } from '../launcher/runtime-cache.js'
import { ensureBuild } from './checkout.js'
import { inCheckout, tool } from './tools.js'

/** docs/evaluation.md names these versions, and the recorded payloads come from them. */
const CLIENT_VERSIONS = {
  '@anthropic-ai/claude-code': '2.1.358',
  '@openai/codex': '0.177.3',
  '@google/gemini-cli': '0.72.0',
  '@github/copilot': '1.0.102',
}

/**
 * Runs the tests that drive the real agent clients, in a network namespace that has only loopback.
 *
 * @param {string[]} args For Vitest.
 */
export async function testClients(args) {
  const offline = [
    isRoot() ? '--net' : '-rn',
    'sh',
    '-c',
    'PATH=$PATH:/usr/sbin:/sbin ip link set lo up && exec "$@"',
    'sh',
  ]
  try {
    runStep('unshare', [...offline, 'true'])
  } catch (cause) {
    const reason = cause instanceof Error ? cause.message : cause
    throw new Error(`The client tests need Linux, unshare, ip and the right to make a network namespace.\n${reason}`, {
      cause,
    })
  }
  ensureBuild()
  const options = inCheckout({ PK_TEST_CLIENTS: ensureClients(), PK_TEST_POWERSHELL: ensurePowerShell() })
  const vitest = tool('vitest', 'run', '--config=test/clients/vitest.config.ts', ...args).flat()
  return runAttached('unshare', [...offline, ...vitest], options)
}

/** Returns the folder that holds their commands. */
function ensureClients() {
  const folder = runtimeFolder(`agent-clients-${Object.values(CLIENT_VERSIONS).join('-')}`)
  if (!existsSync(folder)) {
    say(`Installing Claude Code, Codex, Gemini CLI and Copilot CLI (over 1 GB) in ${folder}`)
    fillCache(folder, (scratch) => {
      const options = { ...inCheckout(), cwd: scratch }
      writeFileSync(join(scratch, 'package.json'), JSON.stringify({ private: true, dependencies: CLIENT_VERSIONS }))
      runStep('npm', ['install', '--prefix', scratch, '--ignore-scripts', '--no-audit', '--no-fund'], options)
      // The only install script that is needed: it puts Claude Code's binary in place.
      runStep(process.execPath, ['node_modules/@anthropic-ai/claude-code/install.cjs'], options)
      return scratch
    })
  }
  return join(folder, 'node_modules/.bin')
}

/** Returns its program. */
function ensurePowerShell() {
  const installed = findOnPath('pwsh')
  if (installed) return installed
  const folder = runtimeFolder('powershell')
  if (!existsSync(folder)) {
    if (!isOnPath('micromamba')) throw new Error('The client tests need PowerShell (pwsh), or micromamba to fetch it.')
    say(`Installing PowerShell from conda-forge in ${folder}`)
    fillCache(folder, (scratch) => {
      const prefix = join(scratch, 'powershell')
      runStep('micromamba', ['create', '-y', '-q', '-p', prefix, '-c', 'conda-forge', 'powershell'])
      return prefix
    })
  }
  return join(folder, 'bin/pwsh')
}
