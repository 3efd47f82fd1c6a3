import { expect, test } from 'vitest'
import { findSessionFile, readSessionFiles } from '../../../src-main/subjects/sessions/live/session-files'
import { DEMO, PK_BIN, runPk, scratchProject } from '../../support/projects'
import { asLines, connect, HANDSHAKE, serverEnv, startNode } from './support'

const notesOf = (root: string) =>
  Object.fromEntries(readSessionFiles(root).sessionFiles.map(({ id, notes }) => [id, notes.map(({ text }) => text)]))

test("the id from the brief outranks Codex's, which outranks Claude Code's", async () => {
  const { root } = scratchProject({}, DEMO)
  const { call, text } = await connect(root, { env: { CLAUDE_CODE_SESSION_ID: 'claude-1' } })
  await text('note', { text: 'a' })
  await text('note', { text: 'b' }, { sessionId: 'codex-1' })
  await text('note', { text: 'c', sessionId: 'stated-1' }, { sessionId: 'codex-1' })
  expect(await call('note', { text: 'd', sessionId: '../x' })).toMatchObject({ isError: true })
  expect(notesOf(root)).toEqual({ 'claude-1': ['a'], 'codex-1': ['b'], 'stated-1': ['c'] })
})

test("it joins its own client's session, and follows that client into a new one", async () => {
  const { root, call, read } = scratchProject({}, DEMO)
  await call('sessionStart', { id: 'first', owner: process.ppid })
  await call('sessionStart', { id: 'another-client', owner: 0 })
  const { text } = await connect(root, { env: { PK_OWNER_PID: String(process.ppid) } })
  await text('note', { text: 'a' })
  await call('sessionStart', { id: 'cleared', owner: process.ppid })
  await text('record', { done: 'Worked after clearing' })
  expect(notesOf(root)).toEqual({ first: ['a'], 'another-client': [] })
  expect(read('.project-memory/SESSIONS.md')).toMatch(/cleared[^]*Worked after clearing/)
})

test("with no hooks it keeps one session of its own, and a killed client's is recovered by the next", async () => {
  const { root, read } = scratchProject({}, DEMO)
  const owner = startNode(root, ['-e', 'process.stdin.resume()'])
  const first = await connect(root, { env: { PK_OWNER_PID: String(owner.child.pid) } })
  const [, id] = /Your session: (\S+)/.exec(await first.text('brief'))
  await first.text('note', { text: 'Half done' })
  expect(findSessionFile(root, id)).toMatchObject({ agent: 'test-client', notes: [{ text: 'Half done' }] })
  owner.child.kill('SIGKILL')
  await owner.closed

  const second = await connect(root)
  expect(await second.text('brief')).toContain('Half done')
  await second.text('record', { done: 'Finished' })
  expect(read('.project-memory/SESSIONS.md')).toMatch(/Half done[^]*Finished/)
  expect(notesOf(root)).toEqual({})
})

test('a hook and the server agree on an odd id, and the session note keeps what was delivered', async () => {
  const { root, project } = scratchProject({}, DEMO)
  const sessionId = 'thread:7/a'
  const input = JSON.stringify({ session_id: sessionId, cwd: root, source: 'startup' })
  runPk(['hook', 'codex', 'SessionStart'], { cwd: root, input, env: serverEnv() })
  const [{ id }] = readSessionFiles(root).sessionFiles
  const { text } = await connect(root)
  await text('show', { id: 'option-plural-rules' }, { sessionId })
  await text('record', { done: 'Read about plurals' }, { sessionId })
  await project.refresh()
  expect(project.vault.note(id)?.delivered_nodes).toContain('option-plural-rules')
  expect(readSessionFiles(root).sessionFiles).toMatchObject([{ id, closed: expect.any(String) }])
})

test('what was delivered is saved even if the client leaves as soon as it has the answer', async () => {
  const { root } = scratchProject({}, DEMO)
  const params = { name: 'show', arguments: { id: 'option-plural-rules', sessionId: 'chat-1' } }
  const { child, closed, messages } = startNode(root, [PK_BIN, 'mcp'])
  child.stdin.write(asLines([...HANDSHAKE, { id: 2, method: 'tools/call', params }]))
  child.stdout.on('data', () => messages().length === 2 && child.stdin.end())
  await closed
  expect(findSessionFile(root, 'chat-1')?.delivered).toContain('option-plural-rules')
})
