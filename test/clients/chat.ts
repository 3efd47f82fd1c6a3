import { note, type Files } from '../support/projects'
import type { Driver } from './drivers/driver'
import { scratchMachine } from './machine'
import { startModel, type Step } from './model'

/** Each phrase is in one file only, so a request that holds it was given that file. */
export const SHOP = {
  task: 'Reconcile the autumn ledger',
  prompt: 'The card provider times out, so retry failed payment calls',
  promptNote: 'Wait twice as long after each failure',
  file: 'src/money/round.ts',
  code: 'console.log(Math.round(1.005))\n',
  fileNote: 'Floats lose cents',
  brokenRule: 'src/money/round.ts:1 breaks rule-logger',
}

const summary = (text: string) => `## Summary\n\n${text}.`

const SHOP_FILES: Files = {
  ...note('project_profile', 'project-current', { title: 'Shop' }),
  ...note(
    'practice',
    'practice-retry',
    { title: 'Retrying payment calls', keywords: ['retry', 'payment'] },
    summary(SHOP.promptNote),
  ),
  ...note(
    'practice',
    'practice-cents',
    { title: 'Whole amounts', source_evidence: ['src/money'] },
    summary(SHOP.fileNote),
  ),
  ...note(
    'rule',
    'rule-logger',
    { title: 'Use the logger', checks: [{ regex: 'console\\.log' }] },
    summary('The console skips redaction'),
  ),
  '.project-memory/TASK.md': `# Task\n\n- Status: in-progress\n- Goal: ${SHOP.task}\n`,
  '.project-memory/SESSIONS.md': '# Sessions\n',
  'src/money/add.ts': 'export {}\n',
}

export const NO_TOUCH = note(
  'rule',
  'rule-no-touch',
  { title: 'Make files with the generator', priority: 'strong', checks: [{ command: 'touch' }] },
  '## Summary\n\nAn empty file breaks the bundler.',
)

/** How often each step's answer brought the words, given requests that each hold the whole chat so far. */
export function arrivals(requests: string[], words: string): number[] {
  const counts = requests.map((request) => request.split(words).length - 1)
  return counts.map((count, step) => count - (counts[step - 1] ?? 0))
}

/** A machine with the shop's repository, and one client that talks to a mock model. */
export async function machineWith(driver: Driver) {
  const machine = scratchMachine(SHOP_FILES)
  const { project } = machine
  const model = await startModel(driver)
  Object.assign(machine.env, driver.configure(machine, model.url))
  // The machine that runs these tests may be busy, and a late hook says nothing.
  machine.env.PK_HOOK_DEADLINE_MS = '4500'
  project.git('init')
  const commit = () => {
    project.git('add', '-A')
    project.git('commit', '--allow-empty', '-m', 'Save')
  }
  commit()

  function begin(prompt: string, steps: Step[], { resume = false, cwd = project.root } = {}) {
    const requests = model.follow(steps)
    return { requests, ...machine.start(driver.id, driver.headless(prompt, { resume }), { cwd }) }
  }

  return {
    ...machine,
    commit,
    model,
    /** One prompt, to its end. Each request is the text that the model was sent before the step of that number. */
    async chat(...args: Parameters<typeof begin>) {
      const { requests, finished } = begin(...args)
      const { status, output } = await finished
      if (status !== 0) throw new Error(`${driver.id} exited with ${status}:\n${output}`)
      return requests
    },
    /** One prompt, whose client gets SIGKILL after the steps, while it waits for the model. */
    async chatAndKill(prompt: string, steps: Step[]) {
      const kill = () => {
        started.kill()
        return 'Nobody reads this.'
      }
      const started = begin(prompt, [...steps, kill])
      const { status, output } = await started.finished
      if (status !== null) throw new Error(`${driver.id} exited by itself with ${status}:\n${output}`)
      return started.requests
    },
    sessions: async () => (await project.call('sessionList', {})).sessions,
  }
}

/** The same, after `pk install` and the client's trust prompts. */
export async function connected(driver: Driver, target = driver.id) {
  const machine = await machineWith(driver)
  machine.linkPk()
  await machine.run('pk', 'install', target)
  await driver.approve(machine, { awaitsServer: true })
  machine.commit()
  return machine
}

export function sessionIdIn(request = ''): string {
  const id = /Your session: ([\w-]+)/.exec(request)?.[1]
  if (!id) throw new Error(`The model was given no brief. Its request ends:\n${request.slice(-2000)}`)
  return id
}
