import { describe, expect, test } from 'vitest'
import { encodeText } from '../../src-main/base/text/encoding'
import { note, profile, scratchProject, VAULT } from '../support/projects'

describe('the timeline', () => {
  test('folds continuations into their session, and counts an adoption once', async () => {
    const { call } = scratchProject({
      ...note('session', 'a', { date: '2026-03-01', adopted_nodes: ['x'] }),
      ...note('session', 'a2', { date: '2026-03-02', continues: 'a', adopted_nodes: ['x', 'y'], agent: 'codex' }),
      ...note('session', 'a3', { date: '2026-03-03', continues: 'a2', touched_files: ['b.ts'] }),
    })
    expect((await call('timeline', {})).items).toMatchObject([
      {
        id: 'a',
        note: {
          adopted_nodes: ['x', 'y'],
          touched_files: ['b.ts'],
          agent: 'codex',
          continuations: [{ id: 'a2' }, { id: 'a3' }],
        },
      },
    ])
  })

  test('hides no session whose beginning is missing or circular, and puts unreadable dates last', async () => {
    const { call } = scratchProject({
      ...note('session', 'orphan', { date: 'soon', continues: 'gone' }),
      ...note('session', 'p', { date: '2026-03-01', continues: 'q' }),
      ...note('session', 'q', { date: '2026-03-02', continues: 'p' }),
    })
    expect((await call('timeline', {})).items.map(({ id }) => id)).toEqual(['q', 'p', 'orphan'])
  })
})

describe("a note's history", () => {
  const [first, second] = [`${VAULT}/rules/旧.md`, `${VAULT}/rules/new [1].md`]
  const text = `---\nid: r\ntype: rule\n---\n${'A line that stays as it is.\n'.repeat(8)}`

  test('follows a rename but not a copy, and tells what is not committed', async () => {
    const { call, git, write } = scratchProject({ [first]: text })
    expect(await call('noteHistory', { path: first })).toMatchObject({ inRepository: false })
    git('init')
    expect(await call('noteHistory', { path: first })).toMatchObject({ uncommitted: true, commits: [] })
    git('add', '.')
    git('commit', '-m', 'Write it')
    git('mv', first, second)
    git('commit', '-m', 'Переименовать')
    const copy = `${VAULT}/rules/copy.md`
    write({ [copy]: text, [second]: text })
    git('add', '.')
    git('commit', '-m', 'Copy it')
    write({ [second]: `${text}More\n` })

    const { commits, uncommitted } = await call('noteHistory', { path: second })
    expect(commits).toMatchObject([{ subject: 'Переименовать', renamedFrom: first }, { subject: 'Write it' }])
    expect(uncommitted).toBe(true)
    expect(await call('noteChange', { path: second, commit: commits[1]!.commit })).toEqual({ before: '', after: text })
    expect(await call('noteChange', { path: second, commit: null })).toEqual({ before: text, after: `${text}More\n` })
    expect(await call('noteHistory', { path: second, limit: 1 })).toMatchObject({ more: true })
    expect(await call('noteHistory', { path: copy })).toMatchObject({
      uncommitted: false,
      commits: [{ subject: 'Copy it', before: null }],
    })
  })

  test('reads a UTF-16 note with CRLF endings as its text', async () => {
    const { call, git } = scratchProject({
      [first]: encodeText(`${text}缓存\n`.replaceAll('\n', '\r\n'), { encoding: 'utf-16le', bom: true }),
    })
    git('init')
    git('add', '.')
    git('commit', '-m', 'Write it')
    const { commits, uncommitted } = await call('noteHistory', { path: first })
    expect(uncommitted).toBe(false)
    expect((await call('noteChange', { path: first, commit: commits[0]!.commit })).after).toBe(`${text}缓存\n`)
  })
})

test('cited code is found by symbol or line, and only inside the project', async () => {
  const code = "import { total } from './x'\n// Cart\nclass Cart {\n  sum = total()\n  total() {\n  }\n}\n"
  const { call, dispatch } = scratchProject({
    ...profile(),
    'src/a.ts': code,
    'src/b.png': Uint8Array.of(137, 80, 0, 0),
  })
  expect(await call('readSource', { path: 'src/a.ts', symbol: 'Cart' })).toMatchObject({ text: code, line: 3 })
  expect(await call('readSource', { path: 'src/a.ts', symbol: 'Cart.total()' })).toMatchObject({ line: 5 })
  expect(await call('readSource', { path: 'src/a.ts', symbol: 'gone' })).toMatchObject({
    line: null,
    symbolMissing: true,
  })
  expect(await call('readSource', { path: './src/a.ts:4' })).toMatchObject({ path: 'src/a.ts', line: 4 })
  expect(await call('readSource', { path: 'src/' })).toMatchObject({ kind: 'folder', names: ['a.ts', 'b.png'] })
  expect(await call('readSource', { path: 'src/b.png' })).toMatchObject({ kind: 'binary' })
  const other = scratchProject({ 'x.ts': 'x' })
  expect(await dispatch('readSource', { path: `${other.root}/x.ts` })).toMatchObject({ error: { code: 'not-found' } })
})

test('a backlink says how and where it refers', async () => {
  const { call } = scratchProject({
    ...note('rule', 'r'),
    ...note('practice', 'p', { rules: ['r'] }, 'See [[r]].'),
    ...note('rule', 's', {}, '[[r]]'),
  })
  expect((await call('backlinks', { path: `${VAULT}/rules/r.md` })).items).toMatchObject([
    { id: 'p', via: ['rules', 'link'], line: 6 },
    { id: 's', via: ['link'], line: 7 },
  ])
})
