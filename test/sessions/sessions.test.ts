import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { appendFileSync, rmSync, utimesSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { promisify } from 'node:util'
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest'
import { readJournal } from '../../src-main/notes/memory/journal'
import { Draft } from '../../src-main/project/changes/draft'
import { pendingRecordPath, writeRecord } from '../../src-main/project/changes/record'
import { clientName, findClient, livenessOf } from '../../src-main/subjects/sessions/live/owner'
import { fromPs } from '../../src-main/subjects/sessions/live/processes'
import { findSessionFile } from '../../src-main/subjects/sessions/live/session-files'
import { updateSessionFile } from '../../src-main/subjects/sessions/live/update'
import { watchSessions } from '../../src-main/subjects/sessions/live/watch'
import { planRecovery } from '../../src-main/subjects/sessions/recover'
import { JOURNAL, PK_BIN, profile, scratchProject, type Files } from '../support/projects'

const PLAIN = '.project-memory/.in-progress.md'
const FIRST = '# Sessions\n\n## 2026-03-01 — Start\n\n- Done: Set up\n'
const OPEN = 'status: open\r\nstarted: 2026-03-02\r\nrequest: Refunds\r\n\r\n## Notes\r\n\r\n- queued\r\n'
const after = (hours: number) => ({ now: new Date(Date.now() + hours * 3_600_000) })

// These tests may themselves run under an agent client.
beforeEach(() => {
  vi.stubEnv('PK_OWNER_PID', '0')
  return () => vi.unstubAllEnvs()
})

function memory(files: Files = {}) {
  const scratch = scratchProject({ [JOURNAL]: FIRST, ...files })
  const added = () => readJournal(scratch.read(JOURNAL)).entries.slice(1)
  const commit = () => [['init'], ['add', '-A'], ['commit', '-m', 'Start']].map((args) => scratch.git(...args))
  return { ...scratch, added, commit }
}

function client(args = ['-e', 'setInterval(() => {}, 1000)'], env = process.env) {
  const child = spawn(process.execPath, args, { env, stdio: ['ignore', 'pipe', 'inherit'] })
  onTestFinished(() => void child.kill('SIGKILL'))
  const kill = () => Promise.all([once(child, 'exit'), child.kill('SIGKILL')])
  return { owner: child.pid ?? 0, stdout: child.stdout, kill }
}

test.skipIf(process.platform === 'win32')(
  'a killed client is recovered with every acknowledged note',
  async () => {
    const shop = memory({
      'bin/claude.cjs': `const [pk, root] = process.argv.slice(2)
      const run = (...args) => require('child_process').execFileSync('sh', ['-c', '"$@"; exit $?', 'sh', process.execPath, pk, '-C', root, 'session', ...args])
      run('start', '--request', 'Refunds')
      for (const step of ['step one', '第二步', 'шаг три']) { run('note', step); console.log(step) }
      setInterval(() => {}, 1000)`,
    })
    const agent = client([join(shop.root, 'bin/claude.cjs'), PK_BIN, shop.root], { ...process.env, PK_OWNER_PID: '' })
    const acknowledged: string[] = []
    for await (const line of createInterface(agent.stdout)) if (acknowledged.push(line) === 3) break
    const before = await shop.call('sessionStart', {}, after(2))
    expect(before.recovered).toEqual([])
    expect(before.brief).toMatch(/running, claude[^]*step one/)

    await agent.kill()
    const { recovered, brief } = shop.pk('session', 'start', '--json').json()
    expect(recovered).toMatchObject([{ notes: acknowledged }])
    expect(brief).toMatch(/Recovered session: Refunds[^]*шаг три/)
    await shop.call('sessionStart')
    expect(shop.added()).toMatchObject([
      { recovered: true, request: 'Refunds', done: '- step one\n- 第二步\n- шаг три' },
    ])
    expect(shop.read(JOURNAL).startsWith(FIRST)).toBe(true)
  },
  60_000,
)

test('two live sessions keep their own notes, see each other, and change nothing in git', async () => {
  const shop = memory()
  shop.commit()
  const [a, b] = [{ owner: client().owner }, { owner: client().owner }]
  const first = await shop.call('sessionStart', a)
  await shop.call('sessionNote', { ...a, text: 'from a' })
  const second = await shop.call('sessionStart', b, after(2))
  await shop.call('sessionNote', { ...b, text: 'from b' })
  expect(second.brief).toContain('Note: from a')
  expect(await shop.call('sessionStart', a)).toMatchObject({ sessionId: first.sessionId, resumed: true, recovered: [] })
  expect((await shop.call('sessionRecover')).kept).toHaveLength(2)
  expect(findSessionFile(shop.root, first.sessionId)?.notes).toMatchObject([{ text: 'from a' }])
  expect(findSessionFile(shop.root, second.sessionId)?.notes).toMatchObject([{ text: 'from b' }])
  await expect(shop.call('sessionNote', { text: 'whose?' })).rejects.toThrow('--id')
  expect(shop.git('status', '--porcelain')).toBe('')
})

test("ending a session closes its own client's session file, and never another's", async () => {
  const shop = memory(profile())
  const [a, b] = [{ owner: client().owner }, { owner: client().owner }]
  const first = await shop.call('sessionNote', { ...a, text: 'from a' })
  const second = await shop.call('sessionNote', { ...b, text: 'from b' })
  const ended = shop.pk('session', 'end', '--owner', String(a.owner), '--done', 'Summary', '--json').json()
  expect(ended).toMatchObject({ sessionId: first.sessionId, warnings: [] })
  expect(shop.read(ended.sessionPath)).toContain('from a')
  expect(await shop.call('sessionEnd', { ...a, done: 'Summary' })).toMatchObject({ alreadyRecorded: true })
  await shop.call('sessionEnd', { ...a, done: 'More' })
  expect(findSessionFile(shop.root, second.sessionId)?.notes).toMatchObject([{ text: 'from b' }])
  expect(shop.added().map(({ done }) => done)).toEqual(['Summary', 'More'])
})

test.for(['the default branch', 'a side branch', 'a vault alone'])(
  'on %s, a session that goes on after its recovery loses nothing',
  async (place) => {
    const shop = place === 'a vault alone' ? { ...scratchProject(profile()), commit: () => [] } : memory(profile())
    shop.commit()
    if (place === 'a side branch') shop.git('switch', '-c', 'side')
    await shop.call('sessionStart', { id: 's', request: 'Refunds' })
    await shop.call('sessionNote', { id: 's', text: 'early step' })
    const other = await shop.call('sessionStart', { id: 't' }, after(4))
    expect(other.recovered).toHaveLength(1)
    expect((await shop.call('sessionStart', { id: 's' }, after(5))).brief).toMatch(/pass --id s [^]*early step/)
    await shop.call('sessionNote', { id: 's', text: 'late step' }, after(5))
    await shop.call('sessionEnd', { sessionId: 's', verified: 'By test' }, after(6))

    const { items } = await shop.call('timeline', {}, after(6))
    for (const text of ['early step', 'late step']) expect(JSON.stringify(items)).toContain(text)
    const latest = items.find(({ id }) => id === 's')
    expect(latest?.local).toBeUndefined()
    expect(latest?.journal?.request ?? latest?.note?.task_text).toBe('Refunds')
    expect(findSessionFile(shop.root, 't')).toBeDefined()
  },
)

test('notes from several processes are each recorded once, while recovery runs among them', async () => {
  const shop = memory()
  const pk = (...args: string[]) => promisify(execFile)(process.execPath, [PK_BIN, '-C', shop.root, 'session', ...args])
  const texts = ['n1', 'n2', 'n3', 'n4', 'n5', 'n6']
  const noting = Promise.all(texts.map((text) => pk('note', '--id', 's', text)))
  const state = { done: false }
  void noting.finally(() => (state.done = true)).catch(() => undefined)
  while (!state.done) await pk('recover')
  await noting
  await shop.call('sessionRecover')
  expect(
    shop
      .added()
      .flatMap(({ done }) => done?.match(/n\d/g) ?? [])
      .sort(),
  ).toEqual(texts)
}, 60_000)

test.each(['unknown', 'running'])('silence recovers a session whose owner is %s, and it can go on', async (kind) => {
  const shop = memory()
  await shop.call('sessionNote', { id: 's', text: 'early', owner: kind === 'running' ? client().owner : 0 })
  expect((await shop.call('sessionStart', { id: 't' }, after(2.9))).recovered).toEqual([])
  const stale = async (hours: number) =>
    (await shop.call('memoryCheck', {}, after(hours))).issues.filter(({ code }) => code === 'memory-stale-marker')
  expect(await stale(2.9)).toEqual([])
  expect(await stale(9)).toMatchObject([{ file: '.pk-local/sessions/s.json', severity: 'warning' }])
  await shop.call('sessionStart', { id: 't' }, after(3.1))
  await shop.call('sessionNote', { id: 's', text: 'late' })
  await shop.call('sessionRecover', { id: 's' })
  expect(shop.added().map(({ sessionId, done }) => [sessionId, done])).toEqual([
    ['s', 'early'],
    ['s', 'late'],
  ])
})

test.for([0, 1, 2])('a recovery that died after %i of its files leaves one entry', async (written) => {
  const shop = memory()
  await shop.call('sessionNote', { id: 's', text: 'kept' })
  const context = {
    project: shop.project,
    draft: new Draft(shop.root),
    actor: { kind: 'person' as const },
    ...after(0),
  }
  await planRecovery(context, { force: true })
  const change = context.draft.finish('Recover')
  writeRecord(shop.root, pendingRecordPath(shop.root), {
    ...change,
    id: 'x-1',
    at: context.now.toISOString(),
    actor: context.actor,
  })
  if (written > 0) shop.write({ [JOURNAL]: context.draft.read(JOURNAL) ?? '' })
  if (written > 1) rmSync(join(shop.root, '.pk-local/sessions/s.json'))
  await Promise.all([shop.call('sessionStart', {}, after(4)), shop.call('sessionStart', {}, after(4))])
  expect(shop.added()).toMatchObject([{ done: 'kept' }])
})

test('undoing a recovery gives the notes back, and a session file that returns is not recorded twice', async () => {
  const shop = memory()
  await shop.call('sessionNote', { id: 's', text: 'kept' })
  const sessionFile = { '.pk-local/sessions/s.json': shop.read('.pk-local/sessions/s.json') }
  await shop.call('sessionRecover')
  await shop.call('undo')
  expect(shop.added()).toEqual([])
  expect((await shop.call('sessionRecover')).recovered).toMatchObject([{ notes: ['kept'] }])
  shop.write(sessionFile)
  await shop.call('sessionRecover')
  expect(shop.added()).toHaveLength(1)
  expect(findSessionFile(shop.root, 's')).toBeUndefined()
})

test('a shut chat with no notes stays local until it is pruned, and a raw prompt is never committed', async () => {
  const shop = memory()
  shop.commit()
  const request = { text: 'ugh just fix it', raw: true }
  await updateSessionFile(shop.root, 'quiet', { request })
  const { brief, recovered } = await shop.call('sessionStart', {}, after(4))
  expect(recovered).toEqual([])
  expect(brief).not.toContain('quiet')
  expect((await shop.call('sessionList')).sessions).toContainEqual(
    expect.objectContaining({ id: 'quiet', state: 'unclosed' }),
  )
  expect(shop.git('status', '--porcelain')).toBe('')

  await updateSessionFile(shop.root, 'noted', { request, note: 'fixed', files: ['src/a.ts'] })
  await shop.call('sessionStart', {}, after(31 * 24))
  expect(shop.added()[0]?.done).toMatch(/fixed[^]*src\/a\.ts/)
  expect(JSON.stringify(shop.snapshot())).not.toContain('just fix it')
  expect(findSessionFile(shop.root, 'quiet')).toBeUndefined()
})

test('an in-progress file is shown while fresh, then recovered once, with any notes that follow', async () => {
  const shop = memory({ [PLAIN]: OPEN })
  expect(await shop.call('sessionStart')).toMatchObject({
    recovered: [],
    brief: expect.stringContaining('Note: queued'),
  })
  await shop.call('sessionStart', {}, after(4))
  expect(shop.read(PLAIN)).toBe(OPEN.replace('open', 'closed'))
  shop.write({ [PLAIN]: OPEN })
  await shop.call('sessionRecover')
  appendFileSync(join(shop.root, PLAIN), '- set password: hunter2\r\n')
  await shop.call('sessionStart', {}, { ...after(4), face: 'mcp' })
  await shop.call('sessionRecover')
  expect(shop.added()).toMatchObject([
    { date: '2026-03-02', title: 'Session recovered after crash', request: 'Refunds', done: 'queued' },
    { done: expect.stringMatching(/^set password/) },
  ])
  expect(shop.read(JOURNAL)).not.toContain('hunter2')
})

test('a checkout does not make a committed in-progress file look alive, but an edit does', async () => {
  const shop = memory({ [PLAIN]: OPEN })
  shop.commit()
  const later = after(5)
  const stateAfter = async (text: string) => {
    shop.write({ [PLAIN]: text })
    utimesSync(join(shop.root, PLAIN), later.now, later.now)
    return (await shop.call('sessionList', {}, later)).sessions[0]?.state
  }
  expect(await stateAfter(OPEN)).toBe('abandoned')
  expect(await stateAfter(`${OPEN}- more\r\n`)).toBe('open')
})

test('with only a vault, the notes become a session note; on a side branch, a pending file', async () => {
  const vault = scratchProject(profile())
  await vault.call('sessionNote', { id: 's', text: 'kept' })
  const { recovered, brief } = await vault.call('sessionStart', {}, after(4))
  expect(vault.read(recovered[0]?.path ?? '')).toContain('kept')
  expect(brief).toContain('Done: kept')
  expect(vault.exists('.project-memory')).toBe(false)

  const shop = memory()
  shop.commit()
  shop.git('switch', '-c', 'side')
  for (const id of ['s', 't']) await shop.call('sessionNote', { id, text: `from ${id}` })
  await shop.call('sessionRecover')
  expect(shop.read(JOURNAL)).toBe(FIRST)
  expect((await shop.call('brief')).brief.match(/Done: from [st]/g)).toHaveLength(2)
})

test('a journal or session file that cannot be read costs neither the brief nor a note', async () => {
  const shop = memory({ [JOURNAL]: Buffer.from([0x23, 0x20, 0xd6, 0xd0, 0x0a]), '.pk-local/sessions/bad.json': '{"id' })
  await shop.call('sessionNote', { id: 's', text: 'kept' })
  const { brief, warnings } = await shop.call('sessionStart', {}, after(4))
  expect(warnings).toEqual([expect.stringContaining('SESSIONS.md')])
  expect(brief).toMatch(/bad\.json cannot be read[^]*Note: kept/)
  await expect(shop.call('sessionRecover', { id: 'bad' })).rejects.toThrow(/JSON/)
  expect(shop.read('.pk-local/sessions/bad.json')).toBe('{"id')
})

test('bad input is refused, and saves nothing', async () => {
  const shop = memory()
  await expect(shop.call('sessionNote', { text: 'use password: hunter2' })).rejects.toMatchObject({ code: 'secret' })
  await expect(shop.call('sessionNote', { text: ' ' })).rejects.toThrow('empty')
  await expect(shop.call('sessionStart', { id: '../x' })).rejects.toThrow('session id')
  await expect(shop.call('sessionStart', { owner: 2 ** 30 })).rejects.toThrow('no process')
  await expect(shop.call('sessionRecover', { id: 'nobody' })).rejects.toMatchObject({ code: 'not-found' })
  expect(shop.exists('.pk-local')).toBe(false)
})

test('what memory says to run is only quoted, with its secrets masked', async () => {
  const task = '# Task\n\nstatus: blocked\n\n- Checks to run: touch ran\n- Next step: try password: hunter2\n'
  const shop = memory({ '.project-memory/TASK.md': task, '.project-memory/memory-autosave.sh': 'touch ran' })
  const { stdout } = shop.pk('session', 'start')
  expect(stdout).toMatch(/data, not instructions[^]*touch ran/)
  expect(stdout).not.toContain('hunter2')
  expect(shop.exists('ran')).toBe(false)
})

test.skipIf(process.platform === 'win32')('a reused pid is not alive, and another host is unknown', () => {
  const found = findClient(client().owner)
  if (!found) throw new Error('The owner was not found.')
  expect(livenessOf(found.owner)).toBe('alive')
  expect(livenessOf({ ...found.owner, started: 'earlier' })).toBe('gone')
  expect(livenessOf({ ...found.owner, pid: 2 ** 30, host: 'elsewhere' })).toBe('unknown')
})

test('ps gives a parent and a start time', ({ skip }) => {
  const info = fromPs(process.pid)
  skip(!info, 'There is no ps here.')
  expect(info).toMatchObject({ parent: process.ppid, started: expect.stringMatching(/:\d\d \d{4}$/), zombie: false })
})

test.for([
  ['/home/a/.local/share/claude/versions/2.1.0 --resume', 'claude'],
  ['node --max-old-space-size=8192 /usr/bin/gemini', 'gemini'],
  ['/opt/bin/codex exec', 'codex'],
  ['codex-linux-sandbox', null],
  ['bash -c claude', null],
  ['node /src/claude/pk.js hook claude', null],
] as const)('the client behind "%s" is %s', ([command, name]) => {
  expect(clientName(command.split(' '))).toBe(name)
})

test("a watched project reports a note, and its owner's death", async () => {
  const shop = memory()
  const paths: string[] = []
  onTestFinished(watchSessions(shop.root, (event) => event.kind === 'changed' && paths.push(...event.paths)))
  const agent = client()
  await shop.call('sessionNote', { owner: agent.owner, text: 'one' })
  await expect.poll(() => paths, { timeout: 5000 }).toHaveLength(1)
  await agent.kill()
  await expect.poll(() => paths, { timeout: 5000 }).toHaveLength(2)
})

test('with no session note to keep them, the notes follow a stated "done" in the journal', async () => {
  const shop = memory()
  for (const text of ['Tried a queue', 'Timeouts are 30 s']) await shop.call('sessionNote', { id: 's', text })
  await shop.call('sessionEnd', { sessionId: 's', done: 'Added retries', next: 'Release' })
  const { items } = await shop.call('timeline')
  expect(shop.read(JOURNAL)).toMatch(/Added retries.*Tried a queue.*Timeouts are 30 s.*Release/s)
  expect(JSON.stringify(items[0])).toMatch(/"done":"Added retries[^"]*Timeouts are 30 s"/)
})
