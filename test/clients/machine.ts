import { spawn } from 'node:child_process'
import { once } from 'node:events'
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { networkInterfaces, tmpdir } from 'node:os'
import { delimiter, dirname, join } from 'node:path'
import { onTestFinished } from 'vitest'
import { PK_BIN, scratchProject, type Files } from '../support/projects'

export type Machine = ReturnType<typeof scratchMachine>

function requireIsolation(): string {
  const clients = process.env.PK_TEST_CLIENTS
  const hasNetwork = Object.keys(networkInterfaces()).some((name) => name !== 'lo')
  if (!clients || hasNetwork) throw new Error('Run these through "npm run test:clients", which cuts off the network.')
  return clients
}

/** A user's machine: an empty home, one project, and a PATH with the clients but not yet `pk`. */
export function scratchMachine(files: Files = {}) {
  const clients = requireIsolation()
  const home = realpathSync(mkdtempSync(join(tmpdir(), 'pk-home-')))
  const bin = join(home, 'bin')
  mkdirSync(bin)
  // Node's own folder may hold a linked pk.
  symlinkSync(process.execPath, join(bin, 'node'))
  const project = scratchProject(files)
  const env: NodeJS.ProcessEnv = {
    HOME: home,
    PATH: [bin, clients, '/usr/bin', '/bin'].join(delimiter),
    LANG: 'C.UTF-8',
    NO_COLOR: '1',
  }

  /** Whatever was started on this machine and still runs, known by its home. */
  function processes() {
    return readdirSync('/proc').flatMap((pid) => {
      try {
        const isOurs = readFileSync(`/proc/${pid}/environ`, 'utf8').split('\0').includes(`HOME=${home}`)
        return isOurs ? { pid: Number(pid), command: readFileSync(`/proc/${pid}/cmdline`, 'utf8') } : []
      } catch {
        // Not a process, someone else's, or just gone.
        return []
      }
    })
  }

  const running = new Set<() => void>()
  onTestFinished(() => {
    for (const kill of running) kill()
    rmSync(home, { recursive: true, force: true, maxRetries: 5 })
  })

  function start(command: string, args: string[], { cwd = project.root, stdin = 'ignore' as 'ignore' | 'pipe' } = {}) {
    // A person types the set-up commands, whoever runs these tests. The clients must be recognised, so they get no such variable.
    const own = command === 'pk' ? { ...env, PK_OWNER_PID: '0' } : env
    const child = spawn(command, args, { cwd, env: own, detached: true, stdio: [stdin, 'pipe', 'pipe'] })
    // The whole group, because Codex and Gemini CLI each start through a wrapper.
    const kill = () => void process.kill(-child.pid!, 'SIGKILL')
    child.once('spawn', () => running.add(kill)).once('exit', () => running.delete(kill))
    let output = ''
    for (const stream of [child.stdout!, child.stderr!])
      stream.setEncoding('utf8').on('data', (text) => (output += text))
    const finished = once(child, 'close').then(([status]) => ({ status: status as number | null, output }))
    return { child, kill, finished }
  }

  return {
    home,
    bin,
    project,
    env,
    processes,
    start,
    linkPk: () => symlinkSync(PK_BIN, join(bin, 'pk')),
    writeHome(path: string, text: string) {
      mkdirSync(dirname(join(home, path)), { recursive: true })
      writeFileSync(join(home, path), text)
    },
    /** Returns what the command printed, and throws that if it fails. */
    async run(command: string, ...args: string[]) {
      const { status, output } = await start(command, args).finished
      if (status !== 0) throw new Error(`"${command} ${args.join(' ')}" exited with ${status}:\n${output}`)
      return output
    },
  }
}
