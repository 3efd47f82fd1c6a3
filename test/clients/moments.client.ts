import { describe, expect, test } from 'vitest'
import { findSessionFile } from '../../src-main/subjects/sessions/live/session-files'
import { arrivals, connected, NO_TOUCH, sessionIdIn, SHOP } from './chat'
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
  examples: { bad: ['fetch(url)'], good: ['gateway.get(url)'] },
}

describe.each([claude, codex, gemini, copilot])('$id', (driver) => {
  test('a correction becomes a rule, comes at the matching edit alone, and holds once it is approved', async () => {
    const machine = await connected(driver)
    const { project } = machine
    const { root } = project

    const first = await machine.chat('No, that call skips our signing. Remember that.', [
      driver.mcp('remember', CORRECTION),
    ])
    const { items } = await project.call('review', {})
    expect(items, first.at(-1)?.slice(-600)).toMatchObject([{ title: CORRECTION.text }])
    machine.commit()

    const second = await machine.chat('Go on', [
      driver.create(root, 'src/tax.ts', 'export const tax = 1\n'),
      driver.create(root, 'src/rates.ts', 'export const rates = fetch(url)\n'),
      driver.change(root, 'src/tax.ts', 'export const tax = 1', 'export const tax = 2'),
    ])
    expect(arrivals(second, CORRECTION.text).slice(0, 4).map(Boolean)).toEqual([false, false, true, false])
    expect(second[2]).toMatch(/unreviewed/i)
    expect(project.read('src/rates.ts'), 'an unreviewed rule refuses nothing').toContain('fetch(url)')

    await machine.run('pk', 'accept', items[0]!.ids[0])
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
    expect(third[2]?.split('pk refused this edit')[1], 'the rule').toContain(CORRECTION.text)
    expect(third[2]?.split('pk refused this edit')[1], 'its reason').toContain(CORRECTION.why)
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

  test('what a failed command wrote brings its rules', async () => {
    const machine = await connected(driver)
    const requests = await machine.chat('Go on', [driver.shell('touch src/money/half.ts no/such/folder')])
    expect(arrivals(requests, SHOP.fileNote)).toEqual([0, 1])
  })
})

test.for(['alone', 'beside its own'])("Copilot CLI is answered once through Claude Code's hooks, %s", async (how) => {
  const machine = await connected(copilot, 'claude')
  if (how !== 'alone') await machine.run('pk', 'install', 'copilot')
  machine.project.write(NO_TOUCH)
  machine.commit()
  const touch = copilot.shell('touch a.ts b.ts c.ts')
  const requests = await machine.chat(SHOP.prompt, [touch, touch, touch, 'Made.'])

  expect([SHOP.task, SHOP.promptNote].map((words) => arrivals(requests, words)[0])).toEqual([1, 1])
  expect(arrivals(requests, 'pk refused this command')).toEqual([0, 1, 1, 0, 0])
  expect(arrivals(requests, 'pk let this command through')).toEqual([0, 0, 0, 1, 0])
  expect(arrivals(requests, 'Rules that were just broken')).toEqual([0, 0, 0, 1, 0])
  expect(arrivals(requests, 'changed several files')).toEqual([0, 0, 0, 0, 1])
  expect(findSessionFile(machine.project.root, sessionIdIn(requests[0]))?.agent).toBe('copilot')
})
