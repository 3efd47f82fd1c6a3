import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { ensureElectron } from '../../../build/launcher/electron.js'
import { isRoot } from '../../../build/launcher/programs.js'
import * as helpers from './in-page.js'

const PATIENCE_MS = 180_000
const HELPERS = Object.values(helpers).join('\n')

/** Starts the built studio on these folders. `data` is its user-data folder. */
export const startStudio = (data, roots) => start(data, ['--', ...roots])

export const startEmptyWindow = (data, switches = []) => start(data, ['--empty', ...switches])

function start(data, args) {
  const sandbox = isRoot() ? ['--no-sandbox'] : []
  const child = spawn(ensureElectron(), [join(import.meta.dirname, 'probe.js'), ...sandbox, '--lang=en-US', ...args], {
    env: { ...process.env, PK_USER_DATA_DIR: data, LANGUAGE: 'en_US', ELECTRON_RUN_AS_NODE: undefined },
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  })
  const exited = once(child, 'exit')
  const waiting = new Map()
  child.on('message', ({ id, ...answer }) => waiting.get(id)(answer))

  /** Runs `work({ electron, window }, argument)` in the main process. It cannot see its own module. */
  async function inMain(work, argument) {
    const id = waiting.size
    const answered = new Promise((resolve) => waiting.set(id, resolve))
    child.send({ id, source: String(work), argument })
    const { value, error } = await Promise.race([
      answered,
      exited.then((how) => ({ error: `Electron exited: ${how}` })),
      delay(PATIENCE_MS, { error: `Electron did not answer: ${work}` }, { ref: false }),
    ])
    if (error) throw new Error(error)
    return value
  }
  const runScript = (script) =>
    inMain(({ window }, code) => window.webContents.mainFrame.executeJavaScript(code), script)

  return {
    pid: child.pid,
    inMain,
    runScript,
    /** Runs `work(argument)` in the page. Of its own module, it sees only the functions of in-page.js. */
    inPage: (work, argument) => runScript(`(() => { ${HELPERS}\nreturn (${work})(${JSON.stringify(argument)}) })()`),
    async close() {
      await inMain(({ electron }) => void setImmediate(() => electron.app.quit()))
      await exited
    },
  }
}

export async function withApp(app, work) {
  try {
    return await work(app)
  } finally {
    await app.close()
  }
}
