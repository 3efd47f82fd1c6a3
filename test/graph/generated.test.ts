import { mkdirSync, rmSync, symlinkSync, utimesSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { GENERATED_FILES } from '../../src-main/notes/generated-files'
import type { ChangeSet } from '../../src-main/project/changes/change-set'
import { runWrite } from '../../src-main/subjects/changes/run-write'
import { MAX_FILES } from '../../src-main/subjects/graph/generated/after-change'
import { note, scratchProject, VAULT, type Files } from '../support/projects'

const at = (path: string) => `${VAULT}/${path}`
const NOW = new Date('2026-03-04T05:06:07Z')
const LOG = { action: 'pk:crystallize', summary: 'Recorded s1', details: { adopted: ['a', 'b'], rejected: [] } }
const LINE = '- 2026-03-04T05:06:07.000Z `pk:crystallize` Recorded s1 (adopted=a,b)\n'
const ALL = { generated: true }

function vault(files: Files = {}) {
  const scratch = scratchProject({
    ...note('project_profile', 'project-shop', { preferred_options: { 'option-b': 20 } }),
    ...note('practice', 'practice-http', { title: 'Повторы HTTP', keywords: ['重试', 'constructor'] }),
    ...note('option', 'option-a', { practice: 'practice-http', base_score: 70 }),
    ...note('option', 'option-b', { practice: 'practice-http', base_score: 60 }),
    ...files,
  })
  const addRule = (id: string, options: Partial<ChangeSet> = { log: LOG }) =>
    runWrite({ project: scratch.project, actor: { kind: 'person' }, now: NOW }, ({ draft }) => {
      for (const [path, text] of Object.entries(note('rule', id))) draft.create(path, String(text))
      return { result: {}, change: draft.finish('Add a rule', options) }
    })
  const commit = () => [['init'], ['add', '-A'], ['commit', '-m', 'Start']].forEach((args) => scratch.git(...args))
  return { ...scratch, addRule, commit, isDirty: async () => (await scratch.call('status')).graphDirty }
}

describe('pk graph', () => {
  test('writes the data, the search index and the views, whatever the profile is called', async () => {
    const { call, read } = vault({ [at('sessions/empty.md')]: '' })
    const built = await call('graph', {}, { now: NOW })
    expect(built.counts_by_type).toEqual({ project_profile: 1, practice: 1, option: 2 })
    expect(JSON.parse(read(at(built.output.data)))).toMatchObject({
      generated_at: NOW.toISOString(),
      stats: { total_nodes: 4 },
    })
    expect(JSON.parse(read(at(built.output.index)))).toMatchObject({
      by_type: { option: ['option-a', 'option-b'] },
      practice_options: { 'practice-http': ['option-a', 'option-b'] },
      search_terms: { повторы: ['practice-http'], 重试: ['practice-http'], constructor: ['practice-http'] },
    })
    expect(read(at('index.md'))).toContain('- [[practice-http]] -> [[option-b]]\n')
    expect(read(at('_views/practices.md'))).toContain('  - [[option-b]] (80)\n  - [[option-a]] (70)\n')
    expect(read(at('.obsidian/app.json'))).not.toContain('sessions')
  })

  test('gives the same bytes for the same notes', async () => {
    const { call, snapshot } = vault()
    await call('graph', {}, { now: NOW })
    const first = snapshot(ALL)
    expect((await call('graph')).written).toEqual([])
    expect(snapshot(ALL)).toEqual(first)
  })

  test('status follows content: not a touch, but a deletion and its reversal', async () => {
    const { call, root, write, isDirty } = vault(note('rule', 'rule-a'))
    expect(await call('status')).toMatchObject({ graphDirty: true, lastGraphBuildAt: null })
    await call('graph', {}, { now: NOW })
    utimesSync(join(root, at('rules/rule-a.md')), 4e9, 4e9)
    expect(await call('status')).toMatchObject({ graphDirty: false, lastGraphBuildAt: NOW.toISOString() })
    rmSync(join(root, at('rules/rule-a.md')))
    expect(await isDirty()).toBe(true)
    write(note('rule', 'rule-a'))
    expect(await isDirty()).toBe(false)
    rmSync(join(root, at('graph/knowledge-graph.html')))
    expect(await isDirty()).toBe(true)
  })

  test("keeps the user's own index and Obsidian settings, and an earlier tool's Chinese", async () => {
    const own = { [at('index.md')]: '# Mine\n', [at('.obsidian/app.json')]: '{"vimMode":true}' }
    const { call, read, snapshot, write } = vault({
      ...own,
      [at('_views/sessions.md')]: '# 会话记录\n\n- [[gone]] - x\n',
    })
    expect((await call('graph')).kept).toEqual(['index.md'])
    expect(snapshot(ALL)).toMatchObject(own)
    expect(read(at('_views/sessions.md'))).toMatch(/^# 会话记录\n[^]*- 暂无会话记录\n$/)
    write({ [at('settings.json')]: '{"language":"ru"}' })
    await call('graph')
    expect(read(at('_views/sessions.md'))).toMatch(/^# Сессии\n/)
  })

  test('previews, refreshes and undoes generated Links, and leaves hand-written ones', () => {
    const links = '## Links\n\n- Applies To\n  - [[practice-old]]'
    const fields = { applies_to: ['practice-http'], source_evidence: [{ path: 'src/a.ts', symbol: 'a' }] }
    const { pk, read, snapshot } = vault({
      ...note('rule', 'rule-a', fields, `${links}\n- Evidence\n  - [[object Object]](../[object Object])`),
      ...note('rule', 'rule-own', fields, `${links}\n\nAsk the team.`),
    })
    const before = snapshot(ALL)
    expect(pk('graph', '--dry-run').stdout).toContain('+  - [[practice-http]]')
    expect(snapshot(ALL)).toEqual(before)
    expect(pk('graph', '--json').json().relinked).toEqual([at('rules/rule-a.md')])
    expect(read(at('rules/rule-a.md'))).toContain('  - [src/a.ts](../../src/a.ts)')
    pk('undo')
    expect(snapshot()).toEqual(before)
  })

  test('writes through no link', async () => {
    const { dispatch, root, read } = vault({ 'src/graph-data.json': 'mine' })
    symlinkSync(join(root, 'src'), join(root, at('graph')))
    expect(await dispatch('graph')).toMatchObject({ ok: false, error: { code: 'refused' } })
    expect(read('src/graph-data.json')).toBe('mine')
  })
})

describe('after a change', () => {
  test('the log and views follow; the graph only after init or once it exists', async () => {
    const { addRule, read, exists, isDirty } = vault()
    await addRule('rule-a')
    expect(read(at('log.md'))).toBe(`# Log\n\n${LINE}`)
    expect(read(at('index.md'))).toContain('[[rule-a]]')
    expect(exists(at('graph'))).toBe(false)
    await addRule('rule-b', { log: { action: 'pk:init', summary: 'Two\n# lines' } })
    expect(read(at('log.md'))).toMatch(/`pk:init` Two # lines\n$/)
    await addRule('rule-c')
    expect(await isDirty()).toBe(false)
  })

  test('undoing the change that made the vault leaves no generated file behind', async () => {
    const { project, call, exists, snapshot } = scratchProject({ [at('index.md')]: '# Mine\n' })
    await runWrite({ project, actor: { kind: 'person' }, now: NOW }, ({ draft }) => {
      draft.create(at('project-profile.md'), '---\nid: shop\ntype: project_profile\ntitle: Shop\n---\n')
      return { result: {}, change: draft.finish('Start', { log: { action: 'pk:init', summary: 'Start' } }) }
    })
    expect(GENERATED_FILES.map(at).every(exists)).toBe(true)
    await call('undo')
    expect(snapshot(ALL)).toEqual({ [at('index.md')]: '# Mine\n' })
  })

  test('undoing init leaves no empty folder that would pass for a project', () => {
    const { pk, exists } = scratchProject()
    pk('init')
    pk('undo')
    expect(['.project-knowledge', '.project-memory'].filter(exists)).toEqual([])
  })

  test('an autosave writes nothing else', async () => {
    const { addRule, exists } = vault()
    await addRule('rule-a', { coalesce: 'rule-a' })
    expect(GENERATED_FILES.map(at).filter(exists)).toEqual([])
  })

  test.each(['tracked', 'absent', 'ignored'])('git sees only the note when generated files are %s', async (kind) => {
    const ignore = { [at('.gitignore')]: 'graph/\n_views/\n.obsidian/\nindex.md\nlog.md\n' }
    const { addRule, call, commit, git, read, isDirty } = vault(kind === 'ignored' ? ignore : {})
    if (kind !== 'absent') await call('graph')
    commit()
    await addRule('rule-a')
    expect(git('status', '--porcelain', '-uall')).toBe(`?? ${at('rules/rule-a.md')}\n`)
    expect(await isDirty()).toBe(kind !== 'ignored')
    await call('graph')
    expect(read(at('log.md'))).toBe(`# Log\n\n${LINE}`)
  })

  test('a file that cannot be written is a notice, and the change stands', async () => {
    const { addRule, root, project, read } = vault({ [at('_views')]: 'a file' })
    mkdirSync(join(root, at('graph/graph-data.json')), { recursive: true })
    const notices: string[] = []
    project.subscribe((event) => event.kind === 'notice' && notices.push(event.message))
    expect((await addRule('rule-a')).change?.id).toBeTruthy()
    expect(read(at('log.md'))).toContain(LINE)
    expect(notices).toEqual([
      expect.stringContaining('_views/practices.md'),
      expect.stringContaining('graph-data.json'),
    ])
  })

  test('a large vault leaves its graph for pk graph', async () => {
    const { addRule, call, write, isDirty, read } = vault()
    await call('graph')
    for (let n = 0; n < MAX_FILES.graph; n++) write(note('context', `context-${n}`))
    await addRule('rule-a')
    expect(read(at('log.md'))).toContain(LINE)
    expect(await isDirty()).toBe(true)
  })
})
