import { expect, test } from 'vitest'
import { call } from '../../src-main/operations/dispatch'
import { describeTask } from '../../src-main/subjects/curate/text'
import { withSources } from '../rules/support'
import { commitAll } from '../support/git'
import { note, VAULT, type Files } from '../support/projects'
import { TOKEN } from '../support/secrets'

const AGENTS =
  '# Shop\n\n## Code\n\n- Use the logger,\n  never the console.\n- Use pnpm.\n\n## Ask first\n\n- Migrations.\n'
const TRIGGERS = `${VAULT}/triggers/AGENTS.md.triggers`
const at = (line: number, stated: object) => ({ source: 'AGENTS.md', line, ...stated })

function shop(files: Files = {}) {
  const scratch = withSources({ 'AGENTS.md': AGENTS, 'src/a.ts': 'export {}\n', 'api/b.py': '', ...files })
  const as =
    (kind: 'person' | 'agent', dryRun = false) =>
    (...entries: unknown[]) =>
      call(scratch.project, 'curate', { entries }, { face: 'cli', actor: { kind, name: 'Ann' }, dryRun })
  return {
    ...scratch,
    person: as('person'),
    agent: as('agent'),
    preview: as('person', true),
    batch: (input = {}) => scratch.call('curateBatch', input),
    curationOf: async (words: string) => (await scratch.passage(words)).curation,
  }
}

test('batches end with a section, list copies once, and put notes last', async () => {
  const { batch, person } = shop({
    'CLAUDE.md': AGENTS,
    'api/AGENTS.md': '- Type everything.\n- No globals.\n',
    ...note('rule', 'rule-bare', { keywords: ['cents'] }),
    ...note('rule', 'rule-set', { always: true }),
    ...note('rule', 'rule-gone', { status: 'archived' }),
  })
  const first = await batch({ limit: 4 })
  expect(first.pending.map(({ line }) => line)).toEqual([5, 7, 11])
  expect(first.remaining).toBe(3)
  expect(describeTask(first)).toMatch(/src\/ \.ts[^]*=== AGENTS\.md\n## Shop > Code\n\[passage-\w+\] - Use the logger/)

  const second = await batch({ after: first.next })
  expect(second).toMatchObject({ remaining: 0, next: null })
  expect(second.pending).toMatchObject([{ source: 'api/AGENTS.md' }, { line: 2 }, { id: 'rule-bare' }])
  await person(...first.pending.map(({ id }) => ({ id, skip: true })))
  expect((await batch()).pending).toEqual(second.pending)
  expect((await batch({ after: first.next })).pending).toEqual(second.pending)
  await expect(batch({ after: 'ghost' })).rejects.toThrow('ghost')
})

test('entries add up, replace what was stored, and can be previewed, repeated and undone', async () => {
  const { person, preview, curationOf, snapshot, call } = shop()
  const entries = [at(5, { code: 'logger.', paths: null }), at(6, { code: ['console.'] }), at(6, { skip: true })]
  const before = snapshot()
  expect((await preview(...entries)).change?.diff).toContain('logger.')
  expect(snapshot()).toEqual(before)

  expect(await person(...entries)).toMatchObject({ applied: 3, warnings: [], backtest: [] })
  expect(await curationOf('logger')).toMatchObject({ code: ['logger.', 'console.'], skip: false })
  expect(await person(...entries)).toMatchObject({ applied: 3, change: null })
  await person(at(5, { paths: 'src' }))
  expect(await curationOf('logger')).toMatchObject({ code: [], paths: ['src'] })
  await call('undo', {})
  expect(await curationOf('logger')).toMatchObject({ code: ['logger.', 'console.'], paths: [] })
})

test('each bad entry is named with its cause, and the rest apply', async () => {
  const { agent, batch, curationOf, read } = shop({
    'api/AGENTS.md': '- Type everything.\n',
    [`${VAULT}/triggers/api__AGENTS.md.triggers`]: 'source "api/AGENTS.md"\nbroken\n',
  })
  const bad: [unknown, string][] = [
    ['text', 'must be an object'],
    [at(5, { code: [7] }), 'code[0]'],
    [at(5, { path: 'src' }), '"path"'],
    [at(5, {}), 'says nothing'],
    [at(5, { code: [' '] }), 'is empty'],
    [at(5, { commands: 'echo "open' }), 'cannot be parsed'],
    [at(5, { paths: '!../other' }), 'leaves the project'],
    [at(5, { paths: '/etc' }), 'is absolute'],
    [at(5, { code: TOKEN }), 'secret'],
    [at(2, { skip: true }), 'line 2 of AGENTS.md is in none'],
    [{ id: 'ghost', skip: true }, 'points at no passage'],
    [{ source: 'README.md', line: 1, skip: true }, 'not one of'],
    [{ source: 'api/AGENTS.md', line: 1, skip: true }, 'must be mended first'],
  ]
  const { applied, refused, warnings } = await agent(...bad.map(([entry]) => entry), at(7, { commands: 'npm' }))
  expect([applied, refused]).toEqual([1, bad.length])
  expect(warnings).toEqual(bad.map(([, cause]) => expect.stringContaining(cause)))
  warnings.forEach((warning, n) => expect(warning).toContain(`entries[${n}]`))
  expect(warnings.join() + read(TRIGGERS)).not.toContain(TOKEN)
  expect((await curationOf('pnpm')).commands).toEqual(['npm'])
  expect(await batch()).toMatchObject({
    pending: [{ line: 5 }, { line: 11 }],
    warnings: [expect.stringContaining(':2')],
  })
})

test('only a person enforces a passage, and an agent can only widen it', async () => {
  const { person, agent, curationOf } = shop()
  const checks = [{ regex: 'console\\.' }]
  expect((await agent(at(5, { code: 'a(', strong: true, checks }))).warnings[0]).toContain('only a person')
  expect(await curationOf('logger')).toMatchObject({ code: ['a('], strong: false, checks: [] })
  expect((await person(at(5, { checks: [{ regex: '(' }] }))).refused).toBe(1)
  await person(at(5, { strong: true, checks }), at(7, { paths: 'src', strong: true }))
  const enforced = { strong: true, checks, approved_by: 'Ann' }
  expect(await curationOf('logger')).toMatchObject({ code: ['a('], ...enforced })

  for (const entry of [
    at(5, { skip: true }),
    at(5, { code: 'b(' }),
    at(5, { code: 'a(', paths: 'src' }),
    at(7, { paths: 'src', code: 'a(' }),
    at(7, { paths: ['src', '!src/a.ts'] }),
  ]) {
    expect(await agent(entry), JSON.stringify(entry)).toMatchObject({ refused: 1, change: null })
  }
  await agent(at(5, { code: ['a(', 'b('], strong: false, checks: [] }))
  expect(await curationOf('logger')).toMatchObject({ code: ['a(', 'b('], ...enforced })
  await person(at(5, { code: 'c(' }))
  expect(await curationOf('logger')).toMatchObject({ code: ['c('], ...enforced })
  await person(at(5, { skip: true, strong: false, checks: [] }))
  expect(await curationOf('logger')).toMatchObject({ skip: true, approved_by: '' })
})

test("an agent's triggers for approved notes are one proposal, and a person's apply", async () => {
  const fields = { keywords: ['cents'], applies_when: { technologies: ['vue'] } }
  const { agent, person, batch, project } = shop({
    'AGENTS.md': '',
    ...note('rule', 'rule-a', fields),
    ...note('rule', 'rule-b'),
    ...note('rule', 'rule-new', { maturity: 'incubating', review_status: 'pending' }),
  })
  const noteNamed = (id: string) => project.read(() => project.requireNode(id))
  const entries = ['rule-a', 'rule-b', 'rule-new'].map((id) => ({ id, code: 'round(', keywords: 'money' }))
  const { proposal, ...answer } = await agent(...entries)
  expect(answer).toMatchObject({ applied: 1, proposed: 2 })
  expect(await agent(...entries)).toMatchObject({ proposal, change: null })
  expect((await noteNamed('rule-new')).applies_when.code).toEqual(['round('])
  expect((await noteNamed('rule-a')).keywords).toEqual(['cents'])
  expect((await batch()).pending).toEqual([])

  expect(await person(entries[0], { id: 'rule-b', skip: true })).toMatchObject({ applied: 1, refused: 1 })
  expect(await noteNamed('rule-a')).toMatchObject({
    keywords: ['cents', 'money'],
    applies_when: { technologies: ['vue'], code: ['round('] },
  })
})

test('the back-test blames what fires on most commits, and names what never can', async () => {
  const { root, write, person } = shop({ 'api/AGENTS.md': '- Type everything.\n' })
  commitAll(root)
  for (let n = 0; n < 5; n++) {
    write({ 'src/a.ts': `const n = ${n}\r\n`, 'yarn.lock': `rare ${n}`, [`api/ф "${n % 2}".py`]: `x = ${n}\n` })
    commitAll(root)
  }
  const { warnings, backtest } = await person(
    at(5, { code: ['const ', 'rare', 'eval('] }),
    at(7, { paths: ['src', 'lib/**'], code: ['foo.*bar', 'a\nb'], commands: 'cd a && make' }),
    { source: 'api/AGENTS.md', line: 1, paths: ['**/*.py', 'src'], code: 'x = 3' },
  )
  expect(warnings).toEqual([
    expect.stringMatching(
      /^passage-\w+ \(AGENTS.md:5\): fires on most commits \(5 of 6\), through code "const " \(83%\)\./,
    ),
    ...['"lib/**" names no file', 'a regex', 'spans lines', 'several commands', '"src" can never fire'].map((cause) =>
      expect.stringContaining(cause),
    ),
  ])
  expect(backtest.map(({ fired }) => fired)).toEqual([5, 1, 0])
})
