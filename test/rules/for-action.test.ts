import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { applyFormEdit, readForm } from '../../src-main/notes/form'
import { call } from '../../src-main/operations/dispatch'
import { openProject } from '../../src-main/project/project'
import { note, runPk, scratchProject } from '../support/projects'
import { withSources } from './support'

const adding = (path: string, line: string) => `--- a/${path}\n+++ b/${path}\n@@ -0,0 +1 @@\n+${line}\n`
const said = ({ matchedRules, matchedPractices }) =>
  [...matchedRules, ...matchedPractices].map(({ id, passage, summary, matchReasons }) =>
    [passage ? summary : id, ...matchReasons].join(' | '),
  )
const ON_FETCH = { applies_when: { code: ['fetch('] } }

test('a diff fires curated passages within their paths and scope, strong ones first', async () => {
  const { call, curate } = withSources({
    'AGENTS.md': '- Folder.\n- Code.\n- Always.\n- Skipped.\n- Uncurated fetch(.\n- Asked.\n- Strong.\n',
    'web/AGENTS.md': '- Nested.\n',
  })
  const code = ['fetch(']
  await curate({
    Folder: { paths: ['src'] },
    Code: { paths: ['*.ts'], code },
    Always: { always: true, code },
    Skipped: { skip: true, code },
    Asked: { paths: ['src'], requests: ['call a server'] },
    Strong: { strong: true, skip: true, paths: ['src'] },
    Nested: { code },
  })
  expect(said(await call('preflight', { diff: adding('src/a.ts', 'fetch(url)') }))).toEqual([
    '- Strong. | path:src',
    '- Code. | code:fetch(',
    '- Folder. | path:src',
  ])
  expect(said(await call('preflight', { diff: adding('web/a.md', 'fetch(url)') }))).toEqual(['- Nested. | code:fetch('])
})

test("a nested source's commands are silent only after a cd to an unrelated folder", async () => {
  const { call, curate } = withSources({ 'apps/web/AGENTS.md': '- Test.\n' })
  await curate({ Test: { commands: ['npm test'] } })
  const fires = async (command) => (await call('preflight', { command })).matchedRules.length === 1
  for (const start of ['', 'cd apps &&', 'cd apps/web/src;', 'cd api; cd ../apps/web;', 'cd "$DIR" &&'])
    expect(await fires(`${start} npm test`), start).toBe(true)
  expect(await fires('cd apps/api && npm test')).toBe(false)
  expect(await fires('echo "npm test"')).toBe(false)
})

test('notes fire by code, commands and cited files, unless they are retired or ruled out', async () => {
  const { call } = scratchProject({
    'src/a.ts': '',
    ...note('rule', 'code', ON_FETCH),
    ...note('rule', 'command', { applies_when: { commands: ['git push -f'] }, priority: 'strong' }),
    ...note('rule', 'cites', { source_evidence: ['src/a.ts:3'] }),
    ...note('rule', 'cites-other', { source_evidence: ['src/a.tsx'] }),
    ...note('rule', 'archived', { ...ON_FETCH, status: 'archived' }),
    ...note('rule', 'always', { ...ON_FETCH, always: true }),
    ...note('rule', 'not-here', { ...ON_FETCH, does_not_apply_when: { path_prefixes: ['src'] } }),
    ...note('rule', 'not-ts', { ...ON_FETCH, does_not_apply_when: { technologies: ['typescript'] } }),
    ...note('practice', 'practice'),
    ...note('option', 'option', { ...ON_FETCH, practice: 'practice' }),
  })
  const answer = await call('preflight', { diff: adding('src/a.ts', 'fetch(url)'), command: 'git push origin -f' })
  expect(said(answer)).toEqual([
    'command | command:git push -f',
    'code | code:fetch(',
    'cites | file:src/a.ts',
    'practice | option:option | code:fetch(',
  ])
})

test('an imported rule is given once, and its curated passage decides when', async () => {
  const { call, curate, passage, write } = withSources({ 'web/AGENTS.md': '- Never call fetch directly.\n' })
  const import_hashes = (await passage('Never')).blockHashes
  write(note('rule', 'imported', { import_hashes, applies_when: { path_prefixes: ['web'] } }))
  const given = async (line) => said(await call('preflight', { diff: adding('web/a.ts', line) }))
  expect(await given('fetch(url)')).toEqual(['imported | path:web'])
  await curate({ Never: { code: ['fetch('] } })
  expect(await given('fetch(url)')).toEqual(['- Never call fetch directly. | code:fetch('])
  expect(await given('other')).toEqual([])
})

test('bad input is named, and is an error only when nothing could be read', async () => {
  const { call, root } = scratchProject(note('rule', 'code', ON_FETCH))
  const answer = await call('preflight', { diff: `${adding('a.ts', 'fetch(')}@@ -9,4 +9,4 @@\n`, command: 'echo "a' })
  expect(said(answer)).toEqual(['code | code:fetch('])
  expect(answer.warnings).toEqual([expect.stringMatching(/malformed. Line 5/), expect.stringMatching(/be parsed: \w/)])
  await expect(call('preflight', {})).rejects.toThrow(/a task, a diff or a command/)
  const refused = runPk(['preflight', '--diff', '-'], { cwd: root, input: 'hello\n' })
  expect(refused).toMatchObject({ status: 2, stderr: expect.stringContaining('no unified diff') })
})

test('a diff with a file in another encoding still answers', () => {
  const { pk } = scratchProject({
    ...note('rule', 'code', ON_FETCH),
    'a.patch': Buffer.from(adding('a.ts', 'fetch("caf\xe9")'), 'latin1'),
  })
  expect(said(JSON.parse(pk('preflight', '--diff', 'a.patch', '--json').stdout))).toEqual(['code | code:fetch('])
})

test("a diff's paths start at the repository's root", async () => {
  const rule = Object.entries(note('rule', 'src', { applies_when: { path_prefixes: ['src'] } }))
  const { root, commit } = scratchProject(Object.fromEntries(rule.map(([path, text]) => [`app/${path}`, text])))
  commit()
  const project = openProject(join(root, 'app'))
  onTestFinished(() => project.close())
  const given = async (path) => said(await call(project, 'preflight', { diff: adding(path, 'x') }, { face: 'cli' }))
  expect(await given('app/src/a.ts')).toEqual(['src | path:src'])
  expect(await given('src/a.ts')).toEqual([])
})

test('paths follow a folder through one rename after another, staged or committed', async () => {
  const { call, curate, git, commit, write } = withSources({
    'AGENTS.md': '- Passage.\n',
    'one/src/a.ts': 'export const a = 1\n',
    ...note('rule', 'note', { applies_when: { path_prefixes: ['one', '!one/dist'] } }),
  })
  await curate({ Passage: { paths: ['one/src/*.ts'] } })
  commit()
  const given = async (path) => said(await call('preflight', { diff: adding(path, 'x') }))
  expect(await given('two/src/a.ts')).toEqual([])
  git('mv', 'one', 'two')
  expect(await given('two/src/a.ts')).toEqual(['note | path:two', '- Passage. | path:two/src/*.ts'])
  commit()
  git('mv', 'two', 'three')
  commit()
  write({ 'three/dist/a.js': '' })
  expect(await given('three/src/a.ts')).toEqual(['note | path:three', '- Passage. | path:three/src/*.ts'])
  expect(await given('three/dist/a.js')).toEqual([])
})

test("lint names a refused pattern among a passage's triggers", async () => {
  const { call, curate } = withSources({ 'AGENTS.md': '- Passage.\n' })
  await curate({ Passage: { paths: ['a/'.repeat(1001)] } })
  const { issues } = await call('lint', {})
  expect(issues).toContainEqual(
    expect.objectContaining({ code: 'invalid-glob', file: expect.stringMatching(/triggers$/) }),
  )
})

test('the form writes literal triggers that read back exactly', () => {
  const items = ['var ', 'f(a, b)', '#include', 'a #b', ': any', '[0]', '!important', 'true', '1.10', "it's", '\\d']
  let text = '---\nid: a\ntype: rule\n---\n'
  for (const item of items) {
    text = applyFormEdit(text, { action: 'add', field: 'applies_when', key: 'code', item }, 'a.md')
    text = applyFormEdit(text, { action: 'add', field: 'requests', item }, 'a.md')
  }
  expect(readForm(text).values).toMatchObject({ applies_when: { code: items }, requests: items })
  text = applyFormEdit(text, { action: 'remove', field: 'requests', item: 'var ' }, 'a.md')
  expect(readForm(text).values.requests).toEqual(items.slice(1))
})

test.each(['color: red #fff', 'a #b', '#include', '!important'])(
  'unquoted %j is kept or reported, never cut',
  (item) => {
    const { values, written } = readForm(`---\napplies_when:\n  code:\n    - ${item}\n    - kept, whole\n---\n`)
    const code = values.applies_when?.code ?? []
    if (written[0].problems.length > 0) expect(code).toEqual(['kept, whole'])
    else expect(code).toEqual([item, 'kept, whole'])
  },
)
