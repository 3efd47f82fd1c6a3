import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { chromium } from '@playwright/test'
import { findOnPath } from '../../build/launcher/programs.js'
import { expect, type Workspace } from './support'

const SYSTEM_PROGRAMS = ['sh', 'git', 'readlink', 'dirname', 'cp', 'rm']

/** Someone with an empty home folder, and no Node on their PATH. */
export function personWithoutNode(workspace: Workspace) {
  const home = workspace.write('дом 家')
  const system = workspace.write('system')
  for (const name of SYSTEM_PROGRAMS) symlinkSync(findOnPath(name)!, join(system, name))
  const bin = join(home, '.local/bin')
  mkdirSync(bin, { recursive: true })
  const { DISPLAY, WAYLAND_DISPLAY, XAUTHORITY, XDG_RUNTIME_DIR, PK_USER_DATA_DIR, PK_CACHE_DIR } = workspace.env
  const env = {
    ...{ DISPLAY, WAYLAND_DISPLAY, XAUTHORITY, XDG_RUNTIME_DIR, PK_USER_DATA_DIR, PK_CACHE_DIR },
    HOME: home,
    PATH: `${bin}:${system}`,
    LANGUAGE: 'en_US',
    PK_OWNER_PID: '0',
    PK_HOOK_DEADLINE_MS: '50000',
  }
  const pk = (cwd: string, args: string[], input = '') => spawnSync('pk', args, { cwd, env, input, encoding: 'utf8' })
  return { bin, system, env, pk }
}

/** Playwright's own launcher needs the inspector, which a fuse turns off. Chromium's debugging port still works. */
export async function withApp(binary: string, args: string[], env, work) {
  const sandbox = process.getuid?.() === 0 ? ['--no-sandbox'] : []
  const app = spawn(binary, [...sandbox, '--lang=en-US', '--remote-debugging-port=0', ...args], {
    env,
    stdio: ['ignore', 'ignore', 'pipe'],
  })
  const exited = once(app, 'exit')
  let log = ''
  app.stderr.on('data', (chunk) => (log += chunk))
  try {
    await expect.poll(() => log).toMatch(/DevTools listening on ws:\S+\n/)
    const [context] = (await chromium.connectOverCDP(/ws:\S+/.exec(log)![0])).contexts()
    const page = context.pages()[0] ?? (await context.waitForEvent('page'))
    await page.getByRole('main').waitFor()
    await work(page)
  } finally {
    app.kill()
    await exited
  }
}
