import { expect } from 'vitest'
import { sessionIdIn, SHOP, type machineWith } from './chat'
import type { Driver } from './drivers/driver'

const PROPOSAL = {
  type: 'rule',
  title: 'Round once, at the end',
  summary: 'Rounding each line loses a cent on long invoices.',
  // Gemini CLI refuses what the tool does not advertise, such as a bare path.
  source_evidence: [{ path: SHOP.file }],
}

/** Three chats on a connected machine: one that works and records, one that is killed, and one that finds it. */
export async function expectWholeLoop(
  machine: Awaited<ReturnType<typeof machineWith>>,
  driver: Driver,
  from?: 'plugin',
) {
  const { project } = machine
  const journal = () => project.read('.project-memory/SESSIONS.md')

  // No call names the session: hooks, server and shell must agree on it by themselves.
  const first = await machine.chat(SHOP.prompt, [
    driver.create(project.root, SHOP.file, SHOP.code),
    driver.shell('pk session note "Noted from the shell"'),
    driver.mcp('note', { text: 'Noted through the server' }, from),
    driver.mcp('record', { title: 'Backoff for payments', incubatingNodes: [PROPOSAL] }, from),
  ])
  const firstId = sessionIdIn(first[0])
  expect(first[0], 'the brief').toContain(SHOP.task)
  expect(first[0], 'the note for the prompt').toContain(SHOP.promptNote)
  expect(first[0]).not.toContain(SHOP.fileNote)
  expect(first[1], 'the note for the edited file').toContain(SHOP.fileNote)
  expect(first[1]).toContain(SHOP.brokenRule)
  expect(first.at(-1), "the answer to the model's proposal").toContain('awaiting review')

  const { items } = await project.call('review', {})
  expect(items).toMatchObject([{ title: PROPOSAL.title }])
  expect(await machine.sessions(), 'one session').toMatchObject([{ id: firstId, title: 'Backoff for payments' }])
  expect(journal()).toMatch(/Noted from the shell\n.*Noted through the server/)
  machine.commit()

  const second = await machine.chatAndKill('Carry on', [driver.mcp('note', { text: 'Refunds are half moved' }, from)])
  const secondId = sessionIdIn(second[0])
  expect(secondId).not.toBe(firstId)
  expect(second[0], 'the previous session').toContain('Backoff for payments')
  await expect.poll(machine.processes, { message: 'left after the kill' }).toEqual([])
  expect(await machine.sessions()).toContainEqual(expect.objectContaining({ id: secondId, state: 'abandoned' }))

  const third = await machine.chat('Where were we?', [])
  expect(third[0], 'the recovery').toContain(`Recovered the unclosed session ${secondId}`)
  expect(third[0]).toContain('Refunds are half moved')
  expect(journal()).toContain('Refunds are half moved')
  await expect.poll(machine.processes, { message: 'left after the last chat' }).toEqual([])
}
