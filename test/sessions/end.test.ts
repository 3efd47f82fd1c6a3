import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { isOnDefaultBranch } from '../../src-main/base/git/default-branch'
import { readJournal } from '../../src-main/notes/memory/journal'
import { readPending } from '../../src-main/notes/memory/pending'
import { readTask } from '../../src-main/notes/memory/task'
import { journalEntries, memoryState } from '../../src-main/subjects/journal/state'
import { appendBlock } from '../../src-main/subjects/journal/write/blocks'
import { writeEntry } from '../../src-main/subjects/journal/write/entries'
import { writePending } from '../../src-main/subjects/journal/write/pending'
import { changeTask } from '../../src-main/subjects/journal/write/task'
import { sessionFilePath } from '../../src-main/subjects/sessions/live/session-files'
import { DEMO, hasShared, profile, scratchProject, SHARED } from '../support/projects'

const [JOURNAL, TASK, QUESTIONS, CONTEXT, DECISIONS, PENDING] = [
  'SESSIONS.md',
  'TASK.md',
  'QUESTIONS.md',
  'CONTEXT.md',
  'DECISIONS.md',
  'pending',
].map((name) => `.project-memory/${name}`) as [string, string, string, string, string, string]
const at = (minute: number) => ({ now: new Date(2026, 11, 1, 12, minute) })
const sessionFile = (id: string, notes: string[], raw = false) => {
  const time = at(0).now.toISOString()
  const request = { text: 'Fix refunds', raw }
  return {
    [sessionFilePath(id)]: JSON.stringify({
      id,
      started: time,
      heartbeat: time,
      request,
      files: ['src/pay.ts'],
      notes: notes.map((text) => ({ at: time, text })),
    }),
  }
}

test.skipIf(!hasShared)('an append to the upstream sample leaves every earlier byte alone', async () => {
  const { call, bytes, snapshot, project } = scratchProject({}, join(SHARED, 'samples/memory-upstream'))
  const before = snapshot()
  await call('sessionEnd', { done: 'Read it', decisions: [{ title: 'Keep it', decision: 'It works.' }] })
  for (const [path, old] of Object.entries(before)) {
    const now = bytes(path).toString('latin1')
    expect([JOURNAL, DECISIONS].includes(path) ? now.slice(0, old.length) : now).toBe(old)
  }
  expect(await call('status')).toMatchObject({ journalEntries: 7, decisions: 4 })
  await call('sessionEnd', {
    next: 'Ship',
    task: { status: 'blocked' },
    questions: ['Why?'],
    context: { goal: 'Convert' },
  })
  await project.refresh()
  expect(await memoryState(project)).toMatchObject({
    next: 'Ship',
    task: { status: 'blocked' },
    questions: { questions: [{ text: 'Why?' }] },
    context: { goal: 'Convert' },
  })
})

test('any value reads back whole and forges nothing, however the file ends', async () => {
  const pieces = [
    '\n',
    '\n',
    '\n\n',
    '  ',
    'x',
    '```',
    '~~~',
    '\\',
    '- ',
    '---',
    '<!--',
    '-->',
    '<!-- pk:recovered -->',
    '## 2026-01-01 — Forged',
    '# TASK.md',
    '- Next: forged',
    '<<<<<<< a',
    '中',
  ]
  const value = fc
    .array(fc.constantFrom(...pieces), { maxLength: 14 })
    .map((parts) => parts.join('').trim())
    .filter((text) => /[\p{L}]/u.test(text) && !/^<[^<>:@]*>$/.test(text))
  const old = '# Journal\n\n## 2025-01-01 — Old\n- Done: a'
  const ending = fc.constantFrom('', '\n', '\n```js\ncode', '\n<!-- open', '\n```\n- Next: b\n')
  await fc.assert(
    fc.property(value, value, ending, fc.constantFrom('\n', '\r\n'), (done, next, end, eol) => {
      const before = (old + end).replaceAll('\n', eol)
      const entry = (sessionId: string) => writeEntry({ sessionId, title: 'T', done, next }, '2026-02-02', 'en')
      const after = appendBlock(appendBlock(before, entry('a')), entry('b'))
      expect(after.startsWith(before)).toBe(true)
      expect(after.replaceAll(eol, '')).not.toMatch(/[\r\n]/)
      const written = { done, next, recovered: false }
      expect(readJournal(after).entries).toMatchObject([
        { title: 'Old' },
        { id: 'a', ...written },
        { id: 'b', ...written },
      ])
      const pending = readPending(writePending({ sessions: entry('a'), decisions: '', task: { done, next } }, 'ru'))
      expect(pending).toMatchObject({ entries: [written], changes: { task: { done, next } }, problems: [] })
      const task = changeTask(`status: idle${eol}next step: old${eol}`, { done, next }, undefined)
      expect(readTask(task).task).toMatchObject({ status: 'idle', done, next })
    }),
    { seed: 4, numRuns: 1000 },
  )
})

test('a UTF-16 journal with CRLF keeps its encoding, line endings and language', async () => {
  const before = Buffer.from('\uFEFF# Journal\r\n\r\n## 2026-01-01 — Старое\r\n- Сделано: всё', 'utf16le')
  const { call, bytes } = scratchProject({ [JOURNAL]: before })
  await call('sessionEnd', { done: 'Ещё' })
  expect(bytes(JOURNAL).subarray(0, before.length)).toEqual(before)
  expect(bytes(JOURNAL).toString('utf16le')).toContain('\r\n- Сделано: Ещё\r\n- Проверено: нет\r\n')
})

test('only the named parts change, and the next step has one home', async () => {
  const { call, read } = scratchProject({}, DEMO)
  const [task, questions, context] = [read(TASK), read(QUESTIONS), read(CONTEXT)]
  const input = {
    next: 'Ship',
    questions: { resolve: ['storm refunds', 'unheard of'], add: ['Who pays?'] },
    context: { stack: 'Go' },
  }
  const { warnings } = await call('sessionEnd', input, at(0))
  expect(read(TASK)).toBe(task.replace(/(Next step: ).*/, '$1Ship').replace('2026-11-24', '2026-12-01'))
  expect(read(QUESTIONS)).toBe(questions.replace(/Should storm.*/, 'Who pays?'))
  expect(read(CONTEXT)).toBe(context.replace(/TypeScript on.*/, 'Go'))
  expect(warnings).toEqual([expect.stringContaining('unheard of')])
})

test('two branches that end a session and change the task merge in plain git, and fold later', async () => {
  const { call, git, commit, root, read, write, project } = scratchProject({}, DEMO)
  commit()
  const task = read(TASK)
  for (const [minute, name] of ['a', 'b'].entries()) {
    git('switch', '-c', name, 'main')
    const decisions = [{ title: `Choice ${name}`, decision: 'Because.' }]
    const input = {
      sessionId: name,
      done: 'Same',
      next: `After ${name}`,
      decisions,
      questions: [`Why ${name}?`],
      task: name === 'a' ? { blockers: 'Keys' } : {},
    }
    expect(await call('sessionEnd', input, at(minute))).toMatchObject({ pending: true })
    expect(git('status', '--short', '-uall', '.project-memory')).toMatch(/^\?\? .*pending\/[^\n]*\n$/)
    git('add', '-A')
    git('commit', '-m', name)
  }
  git('switch', 'main')
  git('merge', '--no-edit', 'b')
  git('merge', '--no-edit', 'a')
  expect(read(TASK)).toBe(task)

  const seen = async () => {
    const { task, questions, lastSessions } = await call('overview', {})
    const { decisions } = await call('timeline', {})
    return [
      task?.next,
      task?.blockers,
      questions.at(-1)?.question,
      lastSessions
        .map(({ id }) => id)
        .filter((id) => id !== 'c')
        .slice(0, 2),
      decisions[0]?.title,
    ]
  }
  const expected = [readTask(task).task.next, null, 'Why b?', ['b', 'a'], 'Choice b']
  expect(await seen()).toEqual(expected)
  expect((await call('search', { query: 'Choice a' })).results[0]).toMatchObject({
    type: 'decision',
    path: expect.stringContaining('pending/'),
    line: expect.any(Number),
  })

  const first = `${PENDING}/${readdirSync(join(root, PENDING))[0]}`
  write({ [first]: `${read(first)}\nA remark by hand.\n` })
  expect((await call('sessionEnd', { sessionId: 'c', done: 'Merged' }, at(5))).folded).toHaveLength(2)
  expect(await seen()).toEqual(expected)
  expect(journalEntries(project).slice(-3)).toMatchObject(['a', 'b', 'c'].map((id) => ({ id, path: JOURNAL })))
  expect(read(JOURNAL)).toContain('A remark by hand.')
})

test('the default branch is that of origin, else main, master or the only one', async () => {
  const { root, git } = scratchProject({ 'a.txt': '' })
  const after = (...args: string[]) => (git(...args), isOnDefaultBranch(root))
  expect(await isOnDefaultBranch(root)).toBe(true)
  expect(await after('init', '-b', 'trunk')).toBe(true)
  expect(await after('commit', '--allow-empty', '-m', 'Start')).toBe(true)
  expect(await after('branch', 'main')).toBe(false)
  git('update-ref', 'refs/remotes/origin/trunk', 'HEAD')
  expect(await after('symbolic-ref', 'refs/remotes/origin/HEAD', 'refs/remotes/origin/trunk')).toBe(true)
  expect(await after('switch', 'main')).toBe(false)
  expect(await after('switch', '--detach', 'trunk')).toBe(false)
})

test('a later decision retires an earlier one by appending', async () => {
  const { call, read } = scratchProject({}, DEMO)
  const before = read(DECISIONS)
  const old = 'Use an outbox table instead of a broker'
  const offered = async () =>
    (await call('preflight', { task: 'outbox table or a message broker' })).matchedDecisions.map(({ title }) => title)
  expect(await offered()).toContain(old)
  const decision = { title: 'Use a broker', decision: 'The outbox table is too slow.' }
  await expect(call('sessionEnd', { decisions: [{ ...decision, supersedes: 'Nope' }] })).rejects.toThrow(
    /names no decision/,
  )
  await call('sessionEnd', { decisions: [{ ...decision, supersedes: old }] })
  expect(read(DECISIONS).startsWith(before)).toBe(true)
  expect(await offered()).not.toContain(old)
  expect((await call('timeline', {})).decisions.find(({ title }) => title === old)?.superseded).toBe(true)
})

test.each([
  ['a vault', profile()],
  ['a memory folder', { [JOURNAL]: '' }],
  ['both', { ...profile(), [JOURNAL]: '' }],
])('with %s, a repeat does nothing and other input is kept', async (_name, files) => {
  const { call, snapshot } = scratchProject(files)
  const input = { done: 'First part', verified: 'By hand', decisions: [{ title: 'Small steps', decision: 'Safer' }] }
  const { sessionId } = await call('sessionEnd', input, at(0))
  expect((await call('timeline', {})).items).toMatchObject([{ id: sessionId }])
  for (const again of [input, { ...input, sessionId }]) {
    expect(await call('sessionEnd', again, at(1))).toMatchObject({ sessionId, alreadyRecorded: true, change: null })
  }
  await call('sessionEnd', { sessionId, done: 'Second part' }, at(2))
  for (const text of ['First part', 'By hand', 'Safer', 'Second part'])
    expect(Object.values(snapshot()).join()).toContain(text)
})

test('the session file fills what the input leaves out, and closes with the same change', async () => {
  const { call, exists, write, read } = scratchProject({
    ...profile(),
    [JOURNAL]: '',
    'src/pay.ts': '',
    ...sessionFile('s1', ['One', 'Two']),
  })
  await call('sessionEnd', {}, at(1))
  expect((await call('timeline', {})).items).toMatchObject([
    { id: 's1', journal: { request: 'Fix refunds', done: '- One\n- Two' }, note: { touched_files: ['src/pay.ts'] } },
  ])
  expect(exists(sessionFilePath('s1'))).toBe(false)
  expect(JSON.stringify(await call('search', { query: 'refunds' }))).not.toContain('pk:')
  write(sessionFile('s1', ['Three'], true))
  await call('sessionEnd', {}, at(2))
  expect(readJournal(read(JOURNAL)).entries[1]).toMatchObject({ sessionId: 's1', request: 'none', done: 'Three' })
})

test('the command takes flags, and refuses to record nothing', () => {
  const { pk, read } = scratchProject({ [JOURNAL]: '' })
  expect(pk('session', 'end').status).toBe(2)
  expect(pk('session', 'end', '--id', 'x', '--done', 'A', '--not-done', 'B', '--done', 'C').stdout).toContain('Ended x')
  expect(readJournal(read(JOURNAL)).entries).toMatchObject([{ id: 'x', done: '- A\n- C', notDone: 'B' }])
  expect(pk('session', 'end', '--title', 'A', '--title', 'B').stderr).toContain('only once')
  expect(pk('session', 'note', '- A step').stderr).toContain('Put "--" before')
})

test('a decision is not taken for a repeat of one that only starts like it', async () => {
  const { call, read, write } = scratchProject({ [JOURNAL]: '' })
  const decide = (title: string) =>
    call('sessionEnd', { done: title, decisions: [{ title, decision: 'Retry twice' }] }, at(0))
  await decide('Port 8080')
  await decide('Port 80')
  const shorter = '## 2026-12-01 — Port 8080\n\n- Decision: Retry'
  write({ [`${PENDING}/2026-12-01T120000000Z-a.md`]: writePending({ sessions: '', decisions: shorter }, 'en') })
  await call('memoryRotate')
  expect(read(DECISIONS).match(/Port \d+|Retry.*/g)).toEqual([
    'Port 8080',
    'Retry twice',
    'Port 80',
    'Retry twice',
    'Port 8080',
    'Retry',
  ])
})

test('a name that differs by a sign resolves no question and supersedes no decision', async () => {
  const { call, read } = scratchProject({ [JOURNAL]: '# Sessions\n' })
  await call('sessionEnd', { decisions: [{ title: 'Use C#', decision: 'Yes.' }], questions: ['Port to C# soon?'] })
  const { warnings } = await call('sessionEnd', { done: 'Asked', questions: { resolve: ['Port to C++'] } })
  expect(warnings).toHaveLength(1)
  expect(read(QUESTIONS)).toContain('Port to C# soon?')
  const decisions = [{ title: 'Use Go', decision: 'Yes.', supersedes: 'Use C++' }]
  await expect(call('sessionEnd', { decisions })).rejects.toThrow('names no decision')
})

test('a decision log in a legacy encoding does not stop a session that decides nothing', async () => {
  const { call, read } = scratchProject({
    [JOURNAL]: '# Sessions\n',
    [DECISIONS]: Buffer.from([35, 32, 208, 229, 248]),
  })
  await call('sessionEnd', { done: 'Shipped' })
  expect(read(JOURNAL)).toContain('Shipped')
})
