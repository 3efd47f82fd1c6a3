import { runAttached, say } from '../launcher/programs.js'
import { ensureDependencies } from './checkout.js'
import { inCheckout, tool } from './tools.js'

const CHECKS = {
  lint: tool('eslint', '--max-warnings=0'),
  types: tool('vue-tsc'),
  format: tool('prettier', '--check', '.'),
}

/** Runs every static check, even after one has failed, and returns the exit code. */
export async function checkEverything() {
  ensureDependencies()
  const failed = []
  for (const [name, command] of Object.entries(CHECKS)) {
    say(`Checking ${name}`)
    if ((await runAttached(...command, inCheckout())) !== 0) failed.push(name)
  }
  if (failed.length > 0) say(`Failed checks: ${failed.join(', ')}`)
  return failed.length > 0 ? 1 : 0
}
