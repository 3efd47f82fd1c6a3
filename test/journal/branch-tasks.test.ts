import { join } from 'node:path'
import * as fc from 'fast-check'
import { expect, onTestFinished, test } from 'vitest'
import { readKeptTask, wholeTask, writeKeptTask } from '../../src-main/notes/memory/branch-task'
import { readJournal } from '../../src-main/notes/memory/journal'
import { readPending } from '../../src-main/notes/memory/pending'
import { call as callIn } from '../../src-main/operations/dispatch'
import type { Input } from '../../src-main/operations/table'
import { openProject } from '../../src-main/project/project'
import { writeEntry } from '../../src-main/subjects/journal/write/entries'
import { writePending } from '../../src-main/subjects/journal/write/pending'
import { JOURNAL, profile, scratchProject } from '../support/projects'
import { TOKEN } from '../support/secrets'

const TASK = '.project-memory/TASK.md'
const MAIN = '# Task\n\nstatus: in-progress\n\n- Goal: Ship refunds\n- Next step: Queue them\n- Blockers: none\n'
const BLOCKED = { task: { status: 'blocked', goal: 'Pay by card', blockers: 'No keys' }, next: 'Ask the bank' } as const
const CARD = { status: 'blocked', goal: 'Pay by card', blockers: 'No keys', next: 'Ask the bank' }
const REFUNDS = { status: 'in-progress', goal: 'Ship refunds', blockers: null, next: 'Queue them' }

function team() {
  const scratch = scratchProject({ [JOURNAL]: '# Sessions\n', [TASK]: MAIN })
  const { call, git, commit } = scratch
  commit()
  const end = async (input: Input<'sessionEnd'>) => {
    await call('sessionEnd', input)
    commit('End a session')
  }
  return {
    ...scratch,
    end,
    endOnNew: (branch: string, input: Input<'sessionEnd'>) => (git('switch', '-c', branch, 'main'), end(input)),
    merge: (into: string, branch: string) => (git('switch', into), git('merge', '--no-ff', '--no-edit', branch)),
    task: async () => (await call('overview', {})).task,
    others: async (days = 0) => {
      const { brief } = await call('brief', {}, { now: new Date(Date.now() + days * 86_400_000) })
      return /## Open on other branches\n([^#]*)/.exec(brief)?.[1]?.trim().split('\n') ?? []
    },
  }
}

test("a branch's task stays its own through a merge and a fold, and is one line elsewhere", async () => {
  const { endOnNew, end, merge, task, others, call, git, read } = team()
  const line = '- 功能/оплата (blocked) — Pay by card — Blockers: No keys'
  await endOnNew('功能/оплата', BLOCKED)
  await endOnNew('search', { task: { goal: 'Find trips' } })
  const search = { status: 'in-progress', goal: 'Find trips', blockers: null, next: null, inheritedFrom: null }
  expect(await others()).toEqual([line, '- main (in-progress) — Ship refunds — Next: Queue them'])

  merge('main', '功能/оплата')
  expect(await task()).toMatchObject(REFUNDS)
  expect(await others()).toEqual(['- search (in-progress) — Find trips', line])
  await end({ done: 'Merged', task: { status: 'blocked', blockers: 'Main waits' } })
  expect(read(TASK)).not.toMatch(/card|keys/)
  expect(await others()).toContain(line)

  merge('search', 'main')
  expect(await task()).toMatchObject(search)
  expect((await call('show', { id: 'memory-task' })).node.body).toContain('Find trips')
  expect((await call('bundle', {})).text).toContain('Goal: Find trips')
  merge('功能/оплата', 'main')
  expect(await task()).toMatchObject(CARD)
  await end({ task: { status: 'idle', blockers: null } })
  git('switch', 'main')
  expect(await others()).toEqual(['- search (in-progress) — Find trips'])
})

test('a task ends with its branch unless it is blocked, and any goes quiet', async () => {
  const { endOnNew, merge, others, git } = team()
  await endOnNew('card', BLOCKED)
  await endOnNew('search', { task: { goal: 'Find trips' } })
  for (const branch of ['card', 'search']) merge('main', branch)
  git('branch', '-d', 'card', 'search')
  expect(await others()).toEqual(['- card (blocked, branch deleted) — Pay by card — Blockers: No keys'])
  expect(await others(16)).toEqual([])
})

test('a new branch starts with the task that it was cut from, but not with one that it merges', async () => {
  const { endOnNew, end, merge, task, others, git } = team()
  await endOnNew('card', BLOCKED)
  git('switch', '-c', 'stacked')
  expect(await task()).toMatchObject({ ...CARD, branch: 'stacked', inheritedFrom: 'card' })
  await end({ next: 'Mock the bank' })
  expect(await task()).toMatchObject({ ...CARD, next: 'Mock the bank', inheritedFrom: null })
  expect(await others()).toContainEqual(expect.stringContaining('- card (blocked)'))

  git('switch', '-c', 'other', 'main')
  merge('other', 'card')
  expect(await task()).toMatchObject({ ...REFUNDS, inheritedFrom: 'main' })
})

test('a renamed branch keeps its task, and a name that is used again starts without it', async () => {
  const { endOnNew, end, merge, task, others, git, call, commit } = team()
  git('switch', '-c', 'fix')
  await call('sessionEnd', { task: { goal: 'Old fix' } }, { now: new Date(Date.now() - 60_000) })
  commit()
  merge('main', 'fix')
  git('branch', '-d', 'fix')
  git('switch', '-c', 'fix')
  expect(await task()).toMatchObject(REFUNDS)
  git('switch', 'main')
  git('branch', '-d', 'fix')

  await endOnNew('old', BLOCKED)
  git('branch', '-m', 'new')
  expect(await task()).toMatchObject(CARD)
  git('switch', 'main')
  expect(await others()).toEqual([expect.stringContaining('- new (blocked)')])
  git('switch', 'new')
  await end({ task: { status: 'idle' } })
  merge('main', 'new')
  expect(await others()).toEqual([])
})

test('a worktree with a detached HEAD has a task of its own, which shows elsewhere before it is committed', async () => {
  const { root, git, task, others } = team()
  const folder = join(root, '../detached')
  git('worktree', 'add', '--detach', folder)
  const project = openProject(folder)
  onTestFinished(() => project.close())
  await callIn(project, 'sessionEnd', BLOCKED, { face: 'cli' })
  await callIn(project, 'sessionEnd', { next: 'Wait' }, { face: 'cli' })
  const own = async () => (await callIn(project, 'overview', {}, { face: 'studio' })).task
  expect(await own()).toMatchObject({ ...CARD, next: 'Wait', branch: null })
  expect(await task()).toMatchObject(REFUNDS)
  expect(await others()).toEqual(['- detached HEAD (blocked) — Pay by card — Blockers: No keys'])
  git('-C', folder, 'switch', '-c', 'named')
  expect(await own()).toMatchObject({ ...CARD, next: 'Wait', branch: 'named' })
})

test("a branch that finishes the default branch's task finishes it there, and one that is stuck does not block it", async () => {
  const { endOnNew, merge, task, call } = team()
  await endOnNew('stuck', { task: { status: 'blocked', blockers: 'No keys' } })
  await endOnNew('done', { task: { status: 'idle' }, next: 'Release' })
  merge('main', 'stuck')
  expect(await task()).toMatchObject(REFUNDS)
  merge('main', 'done')
  const finished = { status: 'idle', next: 'Release', blockers: null }
  expect(await task()).toMatchObject(finished)
  await call('memoryRotate')
  expect(await task()).toMatchObject(finished)
})

test('an edit by hand counts on the branch where it was made', async () => {
  const { endOnNew, merge, task, git, write, read, commit } = team()
  await endOnNew('card', BLOCKED)
  git('switch', 'main')
  write({ [TASK]: MAIN.replace('Queue them', 'Typed on main') })
  commit()
  merge('card', 'main')
  const { path } = (await task())!
  expect(await task()).toMatchObject(CARD)
  write({ [path]: read(path).replace('No keys', 'No contract') })
  expect(await task()).toMatchObject({ blockers: 'No contract' })
  write({ [TASK]: read(TASK).replace('Typed on main', 'Typed here') })
  expect(await task()).toMatchObject({ goal: 'Pay by card', next: 'Typed here' })
})

test('a secret in the inherited task is not copied, and does not stop an agent', async () => {
  const { git, write, call, read } = team()
  write({ [TASK]: MAIN.replace('none', `The token ${TOKEN} has expired`) })
  git('switch', '-c', 'card')
  const { journalPath } = await call('sessionEnd', { next: 'Renew it' }, { actor: { kind: 'agent' } })
  expect(read(journalPath!)).toContain('has expired')
  expect(read(journalPath!)).not.toContain(TOKEN)
})

test('any name and any task read back whole, pending and folded', async () => {
  const signs = [
    'a',
    '/',
    '-->',
    '<!--',
    '%',
    '%3E',
    '=',
    'task.goal=1',
    '`',
    '中',
    'я',
    '\u3000',
    '\u00a0',
    '"',
    '\u2028',
  ]
  const name = fc.array(fc.constantFrom(...signs), { minLength: 1, maxLength: 6 }).map((parts) => parts.join(''))
  await fc.assert(
    fc.property(name, name, (branch, from) => {
      const sessions = writeEntry({ sessionId: 's', next: 'Go' }, '2026-02-02', 'en')
      const task = wholeTask({ goal: 'Pay' })
      const pending = writePending(
        { sessions, decisions: '', task, owner: { branch, from }, seen: { 'task.goal': 'a' } },
        'en',
      )
      expect(readPending(pending)).toMatchObject({ owner: { branch, from }, seen: { 'task.goal': 'a' }, problems: [] })
      const kept = { branch, from, at: '2026', task: { status: 'blocked', goal: `${from}\n## ${branch}` } } as const
      const [entry, ...more] = readJournal(`${sessions}\n\n${writeKeptTask(kept)}\n`).entries
      expect([entry?.next, readKeptTask(entry?.text ?? ''), more]).toMatchObject(['Go', kept, []])
    }),
    { seed: 18, numRuns: 200 },
  )
})

test('a branch still merges after the default branch has archived the last pending file and promoted the last note', async () => {
  const entries = Array.from({ length: 8 }, (_, n) => `## 2999-01-0${n + 1} — Later\n\n- Done: ${n}\n`)
  const { call, git, commit, exists } = scratchProject({
    ...profile(),
    [JOURNAL]: `# Sessions\n\n${entries.join('\n')}`,
  })
  commit()
  const work = async (name: string) => {
    git('switch', '-c', name)
    const incubatingNodes = [
      { id: `rule-${name}`, type: 'rule', title: name, summary: `All about ${name}. `.repeat(40) },
    ]
    await call('sessionEnd', { done: `Worked on ${name}. `.repeat(200), incubatingNodes }, { actor: { kind: 'agent' } })
    commit()
    git('switch', 'main')
  }
  await work('refunds')
  git('merge', 'refunds')
  await work('search')
  await call('promote', { id: 'rule-refunds' })
  expect((await call('memoryRotate')).archived).toHaveLength(1)
  commit()
  git('merge', '--no-edit', 'search')
  expect(exists('.project-knowledge/incubating/rules/rule-search.md')).toBe(true)
})
