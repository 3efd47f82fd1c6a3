import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import type { Input } from '../../src-main/operations/table'
import { journalEntries, memoryState } from '../../src-main/subjects/journal/state'
import { JOURNAL, scratchProject } from '../support/projects'

const TASK = '.project-memory/TASK.md'
const CONTEXT = '.project-memory/CONTEXT.md'
const PENDING = '.project-memory/pending'

/** Earlier releases named no branch, and wrote only the parts of the task that a session gave. */
function asEarlierRelease(pending: string, { task }: Input<'sessionEnd'>): string {
  const unstated = task?.blockers ? 'status|goal|done|checks|decisions' : 'status|goal|done|checks|decisions|blockers'
  return pending
    .replace(/pk:seen on \S+/, 'pk:seen')
    .replace(new RegExp(` task\\.(?:${unstated})=\\w+`, 'g'), '')
    .replace(/^- (?:status: .*|[\w ]+:)\n(?! )/gm, '')
}

function team() {
  const scratch = scratchProject({
    [JOURNAL]: '# Sessions\n',
    [TASK]: '# Task\n\nstatus: idle\n\n- Next step: Start\n- Blockers: none\n\nlast-updated: 2026-11-01\n',
    [CONTEXT]: '# Context\n\n## Stack\n\nPerl\n',
  })
  const { call, git, commit, project, read, write } = scratch
  commit()
  git('branch', 'a')
  git('branch', 'b')
  const end = async (branch: string, [day, minute]: [number, number], input: Input<'sessionEnd'>) => {
    git('switch', branch)
    const { journalPath } = await call(
      'sessionEnd',
      { title: `On ${branch}`, ...input },
      { now: new Date(Date.UTC(2026, 11, day, 12, minute)) },
    )
    if (branch !== 'main') write({ [journalPath!]: asEarlierRelease(read(journalPath!), input) })
    git('add', '-A')
    git('commit', '-m', 'End a session')
    git('switch', 'main')
  }
  const state = async () => {
    await project.refresh()
    const { task, context } = await memoryState(project)
    return { next: task?.next, blockers: task?.blockers, updated: task?.updated, stack: context?.sections[0]?.body }
  }
  /** Readers and the fold must agree. */
  const expectState = async (expected: object) => {
    expect(await state()).toMatchObject(expected)
    await call('memoryRotate')
    expect(await state()).toMatchObject(expected)
    git('add', '-A')
    git('commit', '--allow-empty', '-m', 'Fold')
  }
  return { ...scratch, end, expectState, merge: (branch: string) => git('merge', '--no-edit', branch) }
}

test.each([
  { branch: 1, main: 2, next: 'From main', stack: 'Rust' },
  { branch: 2, main: 1, next: 'From the branch', stack: 'Go' },
])('the later of two sessions sets a value: $next', async ({ branch, main, next, stack }) => {
  const { end, merge, expectState } = team()
  await end('a', [1, branch], { next: 'From the branch', task: { blockers: 'Keys' }, context: { stack: 'Go' } })
  await end('main', [1, main], { next: 'From main', context: { stack: 'Rust' } })
  merge('a')
  await expectState({ next, stack, blockers: 'Keys' })
})

test.each([
  ['a', 'b'],
  ['b', 'a'],
])('branch %s is folded before branch %s arrives, and the later session still wins', async (first, second) => {
  const { end, merge, expectState } = team()
  await end('a', [1, 0], { next: 'Older', task: { blockers: 'Keys' } })
  await end('b', [5, 0], { next: 'Newer' })
  merge(first)
  await expectState({ next: first === 'a' ? 'Older' : 'Newer' })
  merge(second)
  await expectState({ next: 'Newer', blockers: 'Keys', updated: '2026-12-05' })
})

test('an edit by hand wins over a pending value, which the journal then keeps', async () => {
  const { end, merge, expectState, read, write, call, project } = team()
  await end('a', [1, 0], {
    next: 'Pending',
    task: { blockers: 'Keys' },
    context: { stack: 'Go\n\n- Done: 1\n- Next: 2' },
  })
  merge('a')
  write({ [TASK]: read(TASK).replace('Start', 'By hand'), [CONTEXT]: read(CONTEXT).replace('Perl', 'Zig') })
  expect((await call('brief')).brief).toContain('Next step: By hand')
  expect((await call('memoryCheck')).issues.map(({ code }) => code)).not.toContain('memory-unknown-pending')
  await expectState({ next: 'By hand', stack: 'Zig', blockers: 'Keys' })
  expect(read(JOURNAL)).toContain('```\n- Stack:\n  Go\n')
  expect(journalEntries(project)).toMatchObject([{ next: 'Pending' }])
})

test('a pending file that comes back after its fold changes nothing and shows once', async () => {
  const { end, merge, expectState, read, write, root, project } = team()
  await end('a', [1, 0], { next: 'Pending' })
  merge('a')
  const path = `${PENDING}/${readdirSync(join(root, PENDING))[0]}`
  const text = read(path)
  await end('main', [2, 0], { next: 'Later' })
  write({ [path]: text })
  await project.refresh()
  expect(journalEntries(project).map(({ title }) => title)).toEqual(['On a', 'On main'])
  await expectState({ next: 'Later' })
})

test('the sessions of an old branch do not push a newer one out of the brief', async () => {
  const { end, merge, call } = team()
  for (const day of [1, 2, 3]) await end('a', [day, 0], { done: `Part ${day}` })
  await end('main', [9, 0], { done: 'Latest' })
  merge('a')
  expect((await call('brief')).brief.match(/Latest|Part \d/g)).toEqual(['Latest', 'Part 3', 'Part 2'])
})
