import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { hasDisplay } from '../../build/launcher/display.js'

/** Runs `work` on the user's display, or else on a virtual one that no other worker shares. */
export async function withDisplay(work: () => Promise<void>) {
  if (hasDisplay()) return work()
  const args = ['-displayfd', '1', '-nolisten', 'tcp', '-noreset', '-screen', '0', '1920x1200x24']
  const server = spawn('Xvfb', args, { stdio: ['ignore', 'pipe', 'ignore'] })
  const number = await Promise.race([once(server.stdout, 'data').then(String), once(server, 'exit').then(() => '')])
  if (!number) throw new Error('Xvfb did not start.')
  process.env.DISPLAY = `:${number.trim()}`
  try {
    await work()
  } finally {
    delete process.env.DISPLAY
    server.kill()
  }
}
