import { expect, test } from 'vitest'
import { readJournal } from '../../src-main/notes/memory/journal'
import { connect } from '../faces/mcp/support'
import { JOURNAL, note, profile, scratchProject } from '../support/projects'
import { PATIENCE, report, SIZE } from './size'
import { pk, range, studioEngine } from './support'

const WRITERS = {
  cli: (root: string) => async (input) => {
    const ended = await pk(root, ['session', 'end', '--input', '-'], { input: JSON.stringify(input) })
    expect(ended).toMatchObject({ status: 0, stderr: '' })
  },
  async mcp(root: string) {
    const { text } = await connect(root)
    return (input) => text('record', input)
  },
  async studio(root: string) {
    const call = await studioEngine(root)
    return (input) => call('sessionEnd', input)
  },
}

test('eight writers record at once, and every session is there exactly once', PATIENCE, async () => {
  const { root, read, call, project } = scratchProject({
    ...profile(),
    ...note('rule', 'shared', { maturity: 'incubating', review_status: 'pending' }),
    [JOURNAL]: '# Sessions\n',
  })
  const faces = ['cli', 'cli', 'cli', 'mcp', 'mcp', 'mcp', 'studio', 'studio']
  const writers = await Promise.all(faces.map((face) => WRITERS[face](root)))
  const watching = await studioEngine(root)
  const ids = range(SIZE.sessions).map((n) => `session-${n}`)

  await Promise.all(
    writers.map(async (record, writer) => {
      for (const sessionId of ids.filter((_, n) => n % writers.length === writer)) {
        await record({
          sessionId,
          title: sessionId,
          done: `Work of ${sessionId}`,
          adoptedNodeIds: ['shared'],
          decisions: [{ title: `Choice of ${sessionId}`, decision: 'It is simpler.' }],
          stableUpdates: [{ id: 'shared', session_refs: [sessionId] }],
        })
      }
    }),
  )

  const all = ids.toSorted()
  const { entries } = readJournal(read(JOURNAL))
  expect(entries.map(({ done }) => done).sort()).toEqual(all.map((id) => `Work of ${id}`))
  expect(
    read('.project-memory/DECISIONS.md')
      .match(/(?<=Choice of )\S+/g)
      .sort(),
  ).toEqual(all)
  const { node } = await call('show', { id: 'shared' })
  expect(node.usage_stats.adopted_count).toBe(ids.length)
  // Every writer changes this one list, so a plan made on old bytes would drop an item.
  expect(node.session_refs.toSorted()).toEqual(all)
  expect(
    project.vault
      .notes()
      .flatMap(({ id, type }) => (type === 'session' ? id : []))
      .sort(),
  ).toEqual(all)
  expect((await call('sessionList', {})).sessions.filter(({ state }) => state !== 'ended')).toEqual([])
  await expect.poll(async () => (await watching('show', { id: 'shared' })).node).toEqual(node)
  report(`Writers: ${ids.length} sessions acknowledged by ${writers.length} processes, ${entries.length} found`)
})
