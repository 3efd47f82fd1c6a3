import { expect, test } from 'vitest'
import { readJournal } from '../../src-main/notes/memory/journal'
import { gitWith, PATH_WITHOUT_PK, pathWithPk, repository, TASK } from '../connect/support'
import { JOURNAL, scratchProject, type Files } from '../support/projects'

const SAME = '- Done: Fixed it\n- Verified: Tests pass\n- Not done / limitations: none\n- Next: Release\n'
const ANNA = `## 2026-03-02 — Anna\n\n- Request: Retry\n${SAME}`
const BO = `## 2026-03-01 — 波\n\n- Request: Cache\n${SAME}`

type Repo = ReturnType<typeof scratchProject>

/** Two clones that each commit a change on the default branch. The second has fetched the first's. */
async function clones(change: (repo: Repo, who: 'first' | 'second') => unknown, files: Files = {}) {
  const first = await repository(files)
  const second = scratchProject()
  second.git('clone', first.root, '.')
  for (const [who, repo] of [
    ['first', first],
    ['second', second],
  ] as const) {
    await change(repo, who)
    repo.git('add', '-A')
    repo.git('commit', '-m', who)
  }
  second.git('fetch')
  const run = (PATH: string, ...args: string[]) => gitWith(PATH, second.root, ...args)
  return { ...second, run, merge: (PATH = PATH_WITHOUT_PK) => run(PATH, 'merge', 'origin/main') }
}

const append = (repo: Repo, who: string) =>
  repo.write({ [JOURNAL]: `${repo.read(JOURNAL)}\n${who === 'first' ? ANNA : BO}` })

test('two clones whose entries share four bullets end with both entries whole', async () => {
  const repo = await clones(append, { [JOURNAL]: '# Journal\n' })
  expect(repo.merge().status).toBe(1)
  const conflicted = repo.read(JOURNAL)
  expect(conflicted.split('Tests pass')).toHaveLength(2)

  await repo.call('memoryMerge', {}, { dryRun: true })
  expect(repo.git('status', '--porcelain')).toBe(`UU ${JOURNAL}\n`)
  expect(await repo.call('memoryMerge', {})).toMatchObject({ merged: [{ file: JOURNAL }], left: [] })
  expect(repo.read(JOURNAL)).toBe(`# Journal\n\n${BO}\n${ANNA}`)
  repo.git('commit', '--no-edit')
  expect(await repo.call('memoryMerge', {})).toMatchObject({ merged: [], left: [], change: null })

  // Markers that were committed, or that came without git, hold enough too.
  const copy = scratchProject({ [JOURNAL]: `\uFEFF${conflicted.replaceAll('\n', '\r\n')}` })
  await copy.call('memoryMerge', {})
  expect(copy.read(JOURNAL)).toBe(`\uFEFF${repo.read(JOURNAL).replaceAll('\n', '\r\n')}`)
})

test('as a driver it merges and rebases by entry, although the repository asks for union', async () => {
  const repo = await clones(append, { [JOURNAL]: '# Journal\n', '.gitattributes': '*.md merge=union\n' })
  await repo.call('install', { target: 'git' })
  const PATH = pathWithPk()
  const start = repo.git('rev-parse', 'HEAD').trim()
  for (const command of ['merge', 'rebase']) {
    repo.git('reset', '--hard', start)
    expect(repo.run(PATH, command, 'origin/main').status).toBe(0)
    expect(repo.read(JOURNAL)).toBe(`# Journal\n\n${BO}\n${ANNA}`)
  }

  for (const without of [PATH_WITHOUT_PK, pathWithPk('exit 1')]) {
    repo.git('reset', '--hard', start)
    expect(repo.merge(without)).toMatchObject({ status: 1, stderr: '' })
    expect(repo.read(JOURNAL)).toMatch(/<{7} ours\n## 2026-03-01[^]*Anna[^]*>{7} theirs/)
  }
})

test('two sessions that each decide, ask and set the next step lose nothing', async () => {
  const repo = await clones((clone, who) =>
    clone.call(
      'sessionEnd',
      {
        sessionId: who,
        done: 'Same work',
        next: `Step of ${who}`,
        decisions: [{ title: `Choice of ${who}`, decision: 'Same reason' }],
        task: who === 'first' ? { status: 'blocked', blockers: 'Keys' } : { status: 'in-progress', goal: 'Ship' },
        questions: { add: [`Why ${who}?`] },
      },
      { now: new Date(who === 'first' ? '2026-03-04T12:00' : '2026-03-03T12:00') },
    ),
  )
  repo.merge()
  const { merged, left } = await repo.call('memoryMerge', {})
  expect([merged.length, merged.find(({ file }) => file === TASK)?.doubled, left]).toEqual([4, 1, []])
  const { task, questions } = await repo.call('overview', {})
  expect(task).toMatchObject({
    status: 'blocked',
    goal: 'Ship',
    blockers: 'Keys',
    next: 'Step of second\n\nStep of first',
  })
  expect(repo.read(TASK).match(/last-updated.*/g)).toEqual(['last-updated: 2026-03-04'])
  expect(questions.map(({ question }) => question)).toEqual(['Why second?', 'Why first?'])
  expect(readJournal(repo.read(JOURNAL)).entries.map(({ id }) => id)).toEqual(['second', 'first'])
  expect((await repo.call('timeline', {})).decisions).toHaveLength(2)
})

test('clones that both rotate keep every entry once', async () => {
  const entry = (day: number) => `\n## 2026-01-${day} — Day ${day}\n\n- Request: Work\n${SAME}`
  const days = Array.from({ length: 9 }, (_, n) => 10 + n)
  const repo = await clones(
    async (clone, who) => {
      clone.write({ [JOURNAL]: clone.read(JOURNAL) + (who === 'first' ? entry(20) + entry(21) : entry(22)) })
      await clone.call('memoryRotate', {})
    },
    { [JOURNAL]: `# Journal\n${days.map(entry).join('')}` },
  )
  repo.merge()
  expect((await repo.call('memoryMerge', {})).left).toEqual([])
  const archive = repo.read('.project-memory/archive/2026-01.md')
  const all = [archive, repo.read(JOURNAL)].flatMap((text) => readJournal(text).entries)
  expect(all.map(({ text }) => `\n${text}\n`)).toEqual([...days, 20, 21, 22].map(entry))
  expect(repo.read('.project-memory/archive/INDEX.md').match(/Day \d+/g)).toEqual(['Day 10', 'Day 11', 'Day 12'])
})

test('what was typed into a conflicted file stays, and a real conflict is left for a person', async () => {
  const CONTEXT = '.project-memory/CONTEXT.md'
  const repo = await clones((clone, who) => {
    append(clone, who)
    clone.write({ [CONTEXT]: `# Context\n\nWritten by ${who}.\n` })
  })
  repo.merge()
  repo.write({ [JOURNAL]: repo.read(JOURNAL).replace('Request: Retry', 'Request: Retry twice') })
  const { status, stdout } = repo.pk('memory', 'merge')
  expect([status, stdout]).toEqual([1, expect.stringContaining(`Left for you\n  ${CONTEXT}`)])
  expect(repo.read(JOURNAL)).toContain(`${BO}\n${ANNA.replace('Retry', 'Retry twice')}`)
  expect(repo.git('status', '--porcelain')).toBe(`UU ${CONTEXT}\nM  ${JOURNAL}\n`)

  repo.write({ [CONTEXT]: 'Resolved by hand.\n' })
  expect((await repo.call('memoryMerge', {})).change).toBeNull()
})

test('UTF-16, which git takes for binary, is merged and stays UTF-16', async () => {
  const utf16 = (text: string) => Buffer.from(`\uFEFF${text}`, 'utf16le')
  const repo = await clones(
    (clone, who) => clone.write({ [JOURNAL]: utf16(`# J\n\n${who === 'first' ? ANNA : BO}`) }),
    {
      [JOURNAL]: utf16('# J\n'),
    },
  )
  repo.merge()
  await repo.call('memoryMerge', {})
  expect(repo.bytes(JOURNAL)).toEqual(utf16(`# J\n\n${BO}\n${ANNA}`))
})
