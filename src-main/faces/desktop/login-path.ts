import { spawnSync } from 'node:child_process'
import { homedir } from 'node:os'
import { unique } from '../../base/text/order'

const MARK = 'pk-login-path'
/** Homebrew's, on Apple silicon and on Intel. The second is also where the app links its own `pk`. */
const USUAL_FOLDERS = ['/opt/homebrew/bin', '/usr/local/bin']

/**
 * The PATH of the user's terminal. An app opened from the Dock gets a bare one, without what Homebrew or nvm has
 * installed. The shell is interactive, since nvm is set up in `.zshrc`.
 */
export function loginPath(env = process.env, timeout = 2000): string {
  const script = `echo ${MARK}; /usr/bin/printenv PATH`
  const { status, stdout } = spawnSync(env.SHELL || '/bin/zsh', ['-i', '-l', '-c', script], {
    cwd: homedir(),
    env,
    stdio: ['ignore', 'pipe', 'ignore'],
    encoding: 'utf8',
    timeout,
    // An interactive shell ignores SIGTERM.
    killSignal: 'SIGKILL',
  })
  const told = status === 0 ? new RegExp(`${MARK}\\n(.*)`).exec(stdout)?.[1] : undefined
  const folders = [told, env.PATH].flatMap((path) => path?.split(':') ?? [])
  return unique([...folders, ...USUAL_FOLDERS].filter((folder) => folder.startsWith('/'))).join(':')
}
