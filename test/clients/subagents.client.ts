import { describe, expect, test } from 'vitest'
import { findSessionFile } from '../../src-main/subjects/sessions/live/session-files'
import { arrivals, connected, NO_TOUCH, sessionIdIn, SHOP } from './chat'
import { claude } from './drivers/claude'
import { codex } from './drivers/codex'
import { copilot } from './drivers/copilot'
import { gemini } from './drivers/gemini'

const REQUEST = 'Tidy the invoice module'
const TASK = 'Write the missing helper'
const STRONG = 'An empty file breaks the bundler'

describe.each([
  { driver: claude, installed: ['claude'] },
  { driver: codex, installed: ['codex'] },
  { driver: gemini, installed: ['gemini'] },
  { driver: copilot, installed: ['copilot'] },
  { driver: copilot, installed: ['claude'] },
  { driver: copilot, installed: ['claude', 'copilot'] },
] as const)('$driver.id with the hooks of $installed', ({ driver, installed: [first, ...more] }) => {
  test('a subagent starts with the strong rules, has its own copy of each rule, and counts for its parent', async () => {
    const machine = await connected(driver, first)
    for (const target of more) await machine.run('pk', 'install', target)
    const { root } = machine.project
    machine.project.write(NO_TOUCH)
    machine.commit()

    const done = Promise.withResolvers<null>()
    const ofSubagent = machine.model.followInSubagent(REQUEST, [
      driver.create(root, SHOP.file, SHOP.code),
      () => {
        done.resolve(null)
        return driver.report('Written.')
      },
    ])
    // Codex runs a subagent beside its parent.
    const readAfterwards = () => done.promise.then(() => driver.read(root, 'src/money/add.ts'))
    const ofParent = await machine.chat(REQUEST, [driver.delegate(TASK), readAfterwards])

    expect(arrivals(ofSubagent, STRONG)).toEqual([1, 0])
    expect(arrivals(ofSubagent, SHOP.fileNote)).toEqual([0, 1])
    expect(arrivals(ofSubagent, SHOP.brokenRule)).toEqual([0, 1])
    expect(ofSubagent.at(-1), 'the brief').not.toContain(SHOP.task)
    expect(arrivals(ofParent, SHOP.task).slice(0, 3)).toEqual([1, 0, 0])
    expect(arrivals(ofParent, STRONG).slice(0, 3)).toEqual([1, 0, 0])
    expect(arrivals(ofParent, SHOP.fileNote).slice(0, 3)).toEqual([0, 0, 1])
    expect(await machine.sessions()).toHaveLength(1)
    expect(findSessionFile(root, sessionIdIn(ofParent[0]))).toMatchObject({
      agent: driver.id,
      request: { text: REQUEST },
      files: [SHOP.file],
    })
  })
})

test.for([
  { driver: claude, inBackground: { run_in_background: true }, notice: '<task-notification>' },
  { driver: copilot, inBackground: { mode: 'background' }, notice: '<system_notification>' },
])("$driver.id's notice of a finished subagent is not the request", async ({ driver, inBackground, notice }) => {
  const machine = await connected(driver)
  const parentIsDone = Promise.withResolvers<null>()
  machine.model.followInSubagent(REQUEST, [() => parentIsDone.promise.then(() => SHOP.prompt)])
  const { name, args } = driver.delegate(TASK)
  const requests = await machine.chat(REQUEST, [
    { name, args: { ...args, ...inBackground } },
    () => {
      parentIsDone.resolve(null)
      return 'Started.'
    },
  ])

  expect(requests.at(-1)).toContain(notice)
  expect(requests.at(-1)).not.toContain(SHOP.promptNote)
  expect(findSessionFile(machine.project.root, sessionIdIn(requests[0]))?.request?.text).toBe(REQUEST)
})
