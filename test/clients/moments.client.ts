import { describe, expect, test } from 'vitest'
import { note } from '../support/projects'
import { connected, SHOP } from './chat'
import { claude } from './drivers/claude'
import { codex } from './drivers/codex'
import { copilot } from './drivers/copilot'
import { gemini } from './drivers/gemini'

const CORRECTION = {
  text: 'Send requests through the gateway, never with a bare fetch',
  why: 'The gateway signs each call',
  strong: true,
  code: ['fetch('],
  checks: [{ regex: '\\bfetch\\(' }],
  examples: { bad: 'fetch(url)', good: 'gateway.get(url)' },
}

const NO_TOUCH = note(
  'rule',
  'rule-no-touch',
  { title: 'Make files with the generator', priority: 'strong', checks: [{ command: 'touch' }] },
  '## Summary\n\nAn empty file breaks the bundler.',
)

/** How often each step's answer brought the words, given requests that each hold the whole chat so far. */
function arrivals(requests: string[], words: string): number[] {
  const counts = requests.map((request) => request.split(words).length - 1)
  return counts.map((count, step) => count - (counts[step - 1] ?? 0))
}

describe.each([claude, codex, gemini, copilot])('$id', (driver) => {
  test('a correction becomes a rule, comes at the matching edit alone, and holds once it is approved', async () => {
    const machine = await connected(driver)
    const { project } = machine
    const { root } = project

    await machine.chat('No, that call skips our signing. Remember that.', [driver.mcp('remember', CORRECTION)])
    const { items } = await project.call('review', {})
    expect(items).toMatchObject([{ title: CORRECTION.text }])
    machine.commit()

    const second = await machine.chat('Go on', [
      driver.create(root, 'src/tax.ts', 'export const tax = 1\n'),
      driver.create(root, 'src/rates.ts', 'export const rates = fetch(url)\n'),
      driver.change(root, 'src/tax.ts', 'export const tax = 1', 'export const tax = 2'),
    ])
    expect(arrivals(second, CORRECTION.text).slice(0, 4)).toEqual([0, 0, 1, 0])
    expect(second[2]).toMatch(/unreviewed/i)
    expect(project.read('src/rates.ts'), 'an unreviewed rule refuses nothing').toContain('fetch(url)')

    await machine.run('pk', 'accept', items[0]!.id)
    machine.commit()
    let changes: string | undefined
    const third = await machine.chat('Go on', [
      driver.read(root, 'src/tax.ts'),
      driver.change(root, 'src/tax.ts', 'export const tax = 2', 'export const tax = fetch(url)'),
      () => {
        changes = project.git('status', '--porcelain', 'src')
        return driver.change(root, 'src/tax.ts', 'export const tax = 2', 'export const tax = gateway.get(url)')
      },
    ])
    expect(changes, 'after the refusal').toBe('')
    expect(arrivals(third, 'pk refused this edit').slice(0, 4)).toEqual([0, 0, 1, 0])
    expect(arrivals(third, CORRECTION.why)[2], 'the reason').toBe(1)
    expect(project.read('src/tax.ts')).toBe('export const tax = gateway.get(url)\n')
  })

  test('a read brings its rules, and a forbidden command is refused twice and then let through', async () => {
    const machine = await connected(driver)
    const { project } = machine
    project.write(NO_TOUCH)
    machine.commit()

    const existed: boolean[] = []
    const touch = () => {
      existed.push(project.exists('empty.ts'))
      return driver.shell('touch empty.ts')
    }
    const requests = await machine.chat('Go on', [driver.read(project.root, 'src/money/add.ts'), touch, touch, touch])

    expect(arrivals(requests, SHOP.fileNote).slice(0, 2)).toEqual([0, 1])
    expect(arrivals(requests, 'pk refused this command').slice(0, 5)).toEqual([0, 0, 1, 1, 0])
    expect(arrivals(requests, 'An empty file breaks the bundler')[2], 'the reason').toBe(1)
    expect([...existed, project.exists('empty.ts')]).toEqual([false, false, false, true])
  })
})

test.for([
  [claude, { name: 'Agent', args: { subagent_type: 'general-purpose', run_in_background: false } }],
  [copilot, { name: 'task', args: { agent_type: 'task', name: 'count', mode: 'sync' } }],
] as const)("a subagent of $0.id starts with the strong rules, in its parent's session", async ([driver, tool]) => {
  const machine = await connected(driver)
  machine.project.write(NO_TOUCH)
  const delegate = { name: tool.name, args: { ...tool.args, description: 'Count', prompt: 'Count the files' } }
  const [, ofSubagent] = await machine.chat('Go on', [delegate, driver.create(machine.project.root, 'n.ts', '1\n')])

  expect(ofSubagent).toContain('An empty file breaks the bundler')
  expect(ofSubagent, 'the brief').not.toContain(SHOP.task)
  expect(await machine.sessions()).toHaveLength(1)
})

test.for([['claude'], ['claude', 'copilot']] as const)(
  "Copilot CLI is answered once through Claude Code's hooks: %s %s",
  async (targets) => {
    const machine = await connected(copilot, targets[0])
    for (const target of targets.slice(1)) await machine.run('pk', 'install', target)
    machine.project.write(NO_TOUCH)
    const touch = copilot.shell('touch empty.ts')
    const requests = await machine.chat(SHOP.prompt, [touch, touch])

    expect([SHOP.task, SHOP.promptNote].map((words) => arrivals(requests, words)[0])).toEqual([1, 1])
    expect(arrivals(requests, 'pk refused this command')).toEqual([0, 1, 1])
    expect(await machine.sessions()).toMatchObject([{ agent: 'copilot' }])
  },
)
