import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import type { Input } from '../../src-main/operations/table'
import type { CellEdit } from '../../src-main/subjects/table/edit-cells'
import { spreadsheetText } from '../../src-main/subjects/table/spreadsheet'
import { DEFAULT_VIEW } from '../../src-main/subjects/table/view'
import { DEMO, note, profile, scratchFolder, scratchProject, VAULT, type Files } from '../support/projects'

const rule = (id: string) => `${VAULT}/rules/${id}.md`
const RUNBOOK = {
  [`${VAULT}/schemas/runbook.json`]: JSON.stringify({
    required: ['severity'],
    properties: {
      severity: { title: 'How bad', enum: ['low', 'high', 'critical'] },
      pager: { type: 'string', pattern: '^@' },
      covers: { type: 'array', 'x-relation': 'rule' },
    },
  }),
  ...note('runbook', 'disk', { severity: 'critical', covers: ['[[a]]'], pager: 'nobody' }),
  ...note('runbook', 'queue', { severity: 'high' }),
}

function table(files: Files) {
  const scratch = scratchProject(files)
  const groups = async (query: Input<'tableOrder'>) =>
    (await scratch.call('tableOrder', query)).groups.map(({ value, paths }) => ({
      value,
      ids: paths.map((path) => /([^/]+)\.md$/.exec(path)![1]),
    }))
  return {
    ...scratch,
    groups,
    ids: async (query: Input<'tableOrder'>) => (await groups(query)).flatMap(({ ids }) => ids).join(' '),
    edit: async (field: string, paths: string[], edit: CellEdit, dryRun = false) => {
      const { notes } = await scratch.call('tableSelection', { field, paths })
      return scratch.call('editCells', { field, notes, edit }, { dryRun })
    },
  }
}

describe('rows', () => {
  test('sort by the language, by number and by the order of choices, with empty cells last', async () => {
    const { ids } = table({
      ...note('rule', 'a', { title: '北京', owner: 'Яна', cost: 10, step: 'step 10' }),
      ...note('rule', 'b', { title: '阿里', owner: 'ёж', cost: -2, step: 'step 9' }),
      ...note('rule', 'c', { title: '中文', owner: 'Жанна', cost: 0.25 }),
      ...note('rule', 'd', { title: '上海', cost: 0.3 }),
    })
    expect(await ids({ language: 'zh' })).toBe('b a d c')
    expect(await ids({ language: 'ru', sort: [{ field: 'owner' }] })).toBe('b c a d')
    expect(await ids({ language: 'ru', sort: [{ field: 'owner', descending: true }] })).toBe('a c b d')
    expect(await ids({ sort: [{ field: 'cost' }] })).toBe('b c d a')
    expect(await ids({ sort: [{ field: 'step' }, { field: 'cost', descending: true }] })).toBe('b a d c')
    expect(await table(RUNBOOK).ids({ sort: [{ field: 'severity' }] })).toBe('queue disk')
  })

  test('filter, search and group', async () => {
    const { ids, groups } = table({
      ...note('rule', 'a', { keywords: ['HTTP', 'retry'], last_verified_at: '2026-03-01', stale_after_days: 90 }),
      ...note('rule', 'b', { keywords: ['retry'], last_verified_at: '2026-11-20', stale_after_days: 100 }),
      ...note('practice', 'c', { applies_when: { path_prefixes: ['src/db/'] }, 'Team-Name': 'Ёлки' }),
    })
    for (const [field, op, value, wanted] of [
      ['keywords', 'is', 'http', 'a'],
      ['keywords', 'is-not', 'http', 'b c'],
      ['keywords', 'lacks', 'ret', 'c'],
      ['keywords', 'contains', '', 'a b c'],
      ['keywords', 'empty', '', 'c'],
      ['priority', 'is', 'default', 'a b'],
      ['last_verified_at', 'above', '2026-03', 'b'],
      ['stale_after_days', 'below', 100, 'a'],
      ['applies_when.path_prefixes', 'contains', 'db', 'c'],
      ['team_name', 'is', 'елки', 'c'],
      ['constructor', 'not-empty', '', ''],
    ] as const)
      expect(await ids({ filters: [{ field, op, value }] }), `${field} ${op}`).toBe(wanted)
    expect(await ids({ columns: ['keywords'], search: 'retry title http' })).toBe('a')
    expect(await groups({ group: 'keywords' })).toEqual([
      { value: 'HTTP', ids: ['a'] },
      { value: 'retry', ids: ['a', 'b'] },
      { value: null, ids: ['c'] },
    ])
  })

  test("columns are the schemas' fields and any other key, and a wrong value is not shown as a default", async () => {
    const { call } = table({
      ...RUNBOOK,
      ...note('rule', 'a', { ticket: '007', tags: ['x'], links: { wiki: 'here' }, priority: 'urgent' }),
    })
    const { columns } = await call('tableColumns')
    const named = (wanted: string) => columns.find(({ name }) => name === wanted)
    expect(named('severity')).toMatchObject({ kind: 'enum', title: 'How bad', values: ['low', 'high', 'critical'] })
    expect(named('type')?.values).toContain('runbook')
    expect(['ticket', 'tags', 'links'].map((name) => named(name)?.kind)).toEqual(['text', 'words', 'data'])
    const { rows } = await call('tableRows', {
      paths: [rule('a'), `${VAULT}/runbooks/disk.md`],
      columns: ['ticket', 'links', 'priority', 'covers', 'pager'],
    })
    expect(rows.map(({ cells }) => cells)).toEqual([
      { ticket: '007', links: ['wiki: here'] },
      { covers: ['a'], pager: 'nobody' },
    ])
    expect(Object.keys(rows[1]!.problems)).toEqual(['pager'])
    expect(rows[0]?.problems.priority?.message).toContain('cannot be "urgent"')
  })
})

describe('editing', () => {
  const crlf = (owner: string, keywords: string, tags: string) =>
    `\uFEFF---\r\nid: a\r\ntype: rule\r\n# who to ask\r\nowner: ${owner}  # for now\r\nkeywords: [${keywords}]\r\nTags:\r\n  - 010 # first\r\n${tags}---\r\nBody\r\n`

  test('a selection is previewed, changed and undone as one, and keeps every other byte', async () => {
    const { edit, read, snapshot, call } = table({
      [rule('a')]: crlf('ana', "'x', old", ''),
      ...note('rule', 'b', { keywords: ['new'] }),
    })
    const both = [rule('a'), rule('b')]
    const before = snapshot()
    expect((await edit('owner', both, { set: 'Борис' }, true)).change?.versions).toHaveLength(2)
    expect(snapshot()).toEqual(before)

    const { change } = await edit('owner', both, { set: 'Борис' })
    expect(read(rule('b'))).toContain('owner: Борис\n')
    await call('undo', { change: change!.id! })
    expect(snapshot()).toEqual(before)

    await edit('owner', both, { set: 'Борис' })
    expect((await edit('keywords', both, { add: ['new'], remove: ['old'] })).change?.files).toHaveLength(1)
    await edit('tags', both, { add: ['ops', '010'], remove: [] })
    expect(read(rule('a'))).toBe(crlf('Борис', "'x', new", '  - ops\r\n'))
  })

  test('the preview of a very large selection says how many files it leaves out', async () => {
    const files: Files = Object.assign({}, ...Array.from({ length: 502 }, (_, n) => note('rule', `r${n}`)))
    const { change } = await table(files).edit('owner', Object.keys(files), { set: 'ana' }, true)
    expect([change?.files.length, change?.versions?.length, change?.unshown]).toEqual([502, 500, 2])
  })

  test('nothing is written if a note changed after it was shown', async () => {
    const { call, dispatch, write, snapshot } = table({ ...note('rule', 'a'), ...note('rule', 'b') })
    const { notes } = await call('tableSelection', { field: 'owner', paths: [rule('a'), rule('b')] })
    write(note('rule', 'b', { owner: 'someone else' }))
    const before = snapshot()
    expect(await dispatch('editCells', { field: 'owner', notes, edit: { set: 'me' } })).toMatchObject({
      error: { code: 'stale', message: expect.stringContaining('rules/b.md') },
    })
    expect(snapshot()).toEqual(before)
  })

  test('a note that cannot take the edit is named and left', async () => {
    const files = { ...note('rule', 'a'), ...note('practice', 'p'), [rule('bad')]: '---\nid: [\n' }
    const { change, left } = await table(files).edit('priority', Object.keys(files), { set: 'strong' })
    expect(change?.files.map(({ path }) => path)).toEqual([rule('a')])
    expect(left.map(({ message }) => message)).toEqual([
      'The type "practice" has no field "priority".',
      '"bad" is broken.',
    ])
  })

  test("decisions, ids and values outside the field's kind or schema are refused", async () => {
    const { edit, snapshot, read } = table({ ...RUNBOOK, ...note('rule', 'a'), ...note('rule', 'b') })
    const disk = `${VAULT}/runbooks/disk.md`
    const before = snapshot()
    for (const [field, path, set, reason] of [
      ['status', rule('a'), 'archived', 'by a decision'],
      ['Review-Status', rule('a'), 'approved', 'by a decision'],
      ['id', rule('a'), 'c', 'cannot be edited'],
      ['reviewed_by', rule('a'), 'me', 'cannot be edited'],
      ['applies_when', rule('a'), null, 'cannot be edited'],
      ['stale_after_days', rule('a'), 'soon', 'must be a number'],
      ['keywords', rule('a'), 'one', 'takes a list'],
      ['severity', disk, 'mild', 'critical'],
      ['pager', disk, 'ana', 'schemas/runbook.json'],
      ['severity', disk, null, 'severity'],
    ] as const)
      await expect(edit(field, [path], { set }), field).rejects.toThrow(reason)
    expect(snapshot()).toEqual(before)
    await edit('covers', [disk], { add: ['a', 'b'], remove: [] })
    expect(read(disk)).toMatch(/covers:\n {2}- ["']\[\[a\]\]["']\n {2}- b\n/)
  })

  test('one verdict on many notes rests on what was shown', async () => {
    const { call, write, read } = table({ ...profile(), ...note('rule', 'a'), ...note('rule', 'b') })
    const prepare = () => call('tableDecisions', { action: 'verify', ids: ['a', 'b'] })
    const outdated = await prepare()
    write(note('rule', 'b', { owner: 'new' }))
    await expect(call('decide', outdated)).rejects.toThrow('changed after')
    await call('decide', await prepare())
    expect([read(rule('a')), read(rule('b'))].join()).toMatch(/last_verified_at[^]*last_verified_at/)
  })
})

describe('saved views', () => {
  const file = (name: string) => `${VAULT}/views/${name}.json`

  test('a new view is a small file that is no note, and never replaces another', async () => {
    const { call, read, write } = table({ ...profile(), ...note('rule', 'a') })
    const before = [(await call('lint')).issues, await call('outline')]
    const view = { ...DEFAULT_VIEW, columns: ['title'], group: 'owner' }
    const { name } = await call('createView', { title: 'Мои правила / 2', view })
    expect(JSON.parse(read(file(name)))).toEqual({ title: 'Мои правила / 2', columns: ['title'], group: 'owner' })
    await expect(call('createView', { title: 'мои правила 2', view })).rejects.toThrow('already exists')
    await expect(call('createView', { title: '../', view })).rejects.toThrow('cannot name a view')
    write({ [file('broken')]: '{', [`${VAULT}/views/README.md`]: 'Our views' })
    expect([(await call('lint')).issues, await call('outline')]).toEqual(before)
  })

  test('a save keeps unknown keys and the layout, and refuses a file that changed', async () => {
    const start = '\uFEFF{\r\n  "colour": {"of": 1.50},\r\n  "columns": ["title",   "owner"],\r\n'
    const { call, read } = table({
      ...profile(),
      [file('v')]: `${start}  "filters": [{ "field": "type", "op": "is", "value": "rule", "why": "kept" }]\r\n}\r\n`,
    })
    const [{ view, revision }] = (await call('tableViews')).views as [{ view: typeof DEFAULT_VIEW; revision: string }]
    const changed = { ...view, group: 'owner', filters: view.filters.map((one) => ({ ...one, value: 'option' })) }
    await call('saveView', { name: 'v', revision, view: changed })
    expect(read(file('v')).startsWith(start)).toBe(true)
    expect(read(file('v'))).not.toMatch(/[^\r]\n/)
    expect((await call('tableViews')).views[0]?.view).toMatchObject({ group: 'owner', filters: [{ why: 'kept' }] })
    await expect(call('saveView', { name: 'v', revision, view })).rejects.toThrow('changed on disk')
    await expect(call('removeView', { name: 'v', revision })).rejects.toThrow('changed on disk')
  })

  test('a key in another spelling is read and saved, and one that is written twice is a fault', async () => {
    const { call, read } = table({
      ...profile(),
      [file('a')]: '{"Group": "owner", "Search": "x"}',
      [file('b')]: '{"group": "owner",\n"group": "type"}',
    })
    const [one, twice] = (await call('tableViews')).views
    expect([one.view?.group, twice.failure?.line]).toEqual(['owner', 2])
    await call('saveView', { name: 'a', revision: one.revision!, view: { ...DEFAULT_VIEW, group: 'type' } })
    expect(JSON.parse(read(file('a')))).toEqual({ Group: 'type' })
  })

  test('each broken view says why, and the others still open', async () => {
    const { call, root } = table({
      ...profile(),
      [file('a')]: '{\n"columns": ["title",]}',
      [file('b')]: '{"filters": [{"field": "type", "op": "like"}]}',
      [file('c')]: '{}',
    })
    symlinkSync(scratchFolder(), join(root, file('d')))
    expect((await call('tableViews')).views).toMatchObject([
      { failure: { message: expect.stringContaining('comma'), line: 2 } },
      { failure: { message: expect.stringContaining('filters[0].op') } },
      { title: 'c', view: DEFAULT_VIEW },
      { failure: { code: 'outside-project' } },
    ])
  })

  test("the sample's views name real fields, and find notes", async () => {
    const { call } = scratchProject({}, DEMO)
    const names = (await call('tableColumns')).columns.map(({ name }) => name)
    const { views } = await call('tableViews')
    expect(views).toHaveLength(2)
    for (const { view } of views) {
      expect(names).toEqual(expect.arrayContaining(view!.columns))
      expect((await call('tableOrder', view)).groups.length).toBeGreaterThan(1)
    }
  })
})

describe('for a spreadsheet', () => {
  const FORMULAS = ['=1+1', '+1', '-2', '@SUM(A1)', ' =A1', '＝1', "'quoted", '#N/A', 'TRUE', 'ложь']
  const VALUES = ['007', '1.10', '1e5', '3/4', '12:30', '2026-05-15', 'Mar 1', '1 мая', '5月1日', '5%', '123456789012']

  test.each([...FORMULAS, ...VALUES])('%j is marked as text', (text) => {
    expect(spreadsheetText([[text]], '\t')).toBe(`'${text}`)
  })

  test('other text is as written, and quoted where it must be', () => {
    const row = ['80', 'a = b', 'v1.10', '重试 3 次', 'да, "нет"', 'two\nlines', 'a\tb', '']
    expect(spreadsheetText([row], '\t')).toBe('80\ta = b\tv1.10\t重试 3 次\t"да, ""нет"""\t"two\nlines"\t"a\tb"\t')
    expect(spreadsheetText([row.slice(3, 6), ['=A1']], ';')).toBe(
      '\uFEFF"重试 3 次";"да, ""нет""";"two\nlines"\r\n"\'=A1"\r\n',
    )
  })
})
