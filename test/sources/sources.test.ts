import { mkdirSync, renameSync, rmSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { withinScope } from '../../src-main/subjects/sources/within-scope'
import { withSources } from '../rules/support'
import { commitAll } from '../support/git'
import { snapshot, type Files } from '../support/projects'

const RULES = '# Shop\n\n- Use pnpm.\n- Keep prices in cents, and round them once.\n- Never log card numbers.\n'

function editing(files: Files) {
  const scratch = withSources(files)
  async function save(from: string, to: string, path = 'AGENTS.md', options = {}) {
    const { text, revision } = await scratch.call('readNote', { path })
    return scratch.dispatch(
      'saveNote',
      { path, text: text.replace(from, to), revision },
      { face: 'studio', ...options },
    )
  }
  const codeOf = async (words: string) => (await scratch.passage(words)).curation.code
  async function toNote(words: string) {
    const { path, line, text } = await scratch.passage(words)
    return scratch.dispatch('passageToNote', { path, line, text })
  }
  return { ...scratch, save, codeOf, toNote }
}

test('a source keeps its BOM and CRLF, and only a person writes it', async () => {
  const crlf = (text: string) => `\uFEFF${text.replaceAll('\n', '\r\n')}`
  const { save, read } = editing({ 'AGENTS.md': crlf(RULES) })
  expect(await save('pnpm', 'yarn', 'AGENTS.md', { actor: { kind: 'agent' } })).toMatchObject({
    error: { code: 'refused' },
  })
  await save('pnpm', 'bun')
  expect(read('AGENTS.md')).toBe(crlf(RULES.replace('pnpm', 'bun')))
})

test('no other file is opened, and a deleted source can be put back', async () => {
  const { root, dispatch, call, read } = editing({ 'AGENTS.md': RULES, 'README.md': 'Hello\n' })
  const refused = { error: { code: 'outside-project' } }
  for (const path of ['README.md', 'new/AGENTS.md'])
    expect(await dispatch('saveNote', { path, text: 'x', revision: null })).toMatchObject(refused)
  rmSync(join(root, 'AGENTS.md'))
  await call('saveNote', { path: 'AGENTS.md', text: RULES, revision: null })
  expect(read('AGENTS.md')).toBe(RULES)
  rmSync(join(root, 'AGENTS.md'))
  symlinkSync('README.md', join(root, 'AGENTS.md'))
  expect(await dispatch('readNote', { path: 'AGENTS.md' })).toMatchObject(refused)
})

test('two sources of one name each have their own replaced versions', async () => {
  const { save, call } = editing({ 'apps/a/AGENTS.md': RULES, 'apps/b/AGENTS.md': RULES })
  await save('pnpm', 'bun', 'apps/a/AGENTS.md')
  const kept = async (path: string) => (await call('noteVersions', { path })).versions.length
  expect([await kept('apps/a/AGENTS.md'), await kept('apps/b/AGENTS.md')]).toEqual([1, 0])
})

test('triggers stay through a whole rewrite, a split, and words that are deleted and typed anew', async () => {
  const { save, curate, codeOf, call } = editing({ 'AGENTS.md': RULES })
  await curate({ cents: { code: ['price'] }, card: { code: ['log('] } })
  const text = RULES.replace('Keep prices in cents, and round them once.', 'Money is an integer.')
  const { passages } = await call('sourcePassages', { path: 'AGENTS.md', text })
  expect(passages.map(({ curation }) => curation.code)).toEqual([[], ['price'], ['log(']])

  await save(RULES, text)
  expect(await codeOf('Money')).toEqual(['price'])
  await save('- Money is an integer.', '- Test on Windows.\n- Money is always a whole integer amount.')
  expect([await codeOf('Windows'), await codeOf('Money')]).toEqual([[], ['price']])
  await save('- Never log card numbers.', '- ')
  await save('- \n', '- 禁止记录卡号。\n')
  expect(await codeOf('卡号')).toEqual(['log('])
})

test('a rule that is written long after another was deleted does not get its triggers', async () => {
  const { save, curate, codeOf } = editing({ 'AGENTS.md': RULES })
  await curate({ card: { code: ['log('] } })
  await save('- Never log card numbers.\n', '')
  await save('once.\n', 'once.\n- Write tests.\n', 'AGENTS.md', { now: new Date(Date.now() + 60_000) })
  expect(await codeOf('Write tests')).toEqual([])
})

test('rewriting one copy of a passage leaves both with the triggers', async () => {
  const { save, curate, codeOf } = editing({ 'AGENTS.md': RULES, 'CLAUDE.md': RULES })
  await curate({ card: { code: ['log('] } })
  await save('Never log card numbers.', 'Mask each PAN.')
  expect([await codeOf('PAN'), await codeOf('card')]).toEqual([['log('], ['log(']])
})

test('dead paths in the text and in triggers are problems, and those that moved have a fix', async () => {
  const { root, curate, call, read, passage } = editing({
    'app/AGENTS.md': '- See `src/pay/money.ts`.\n- Read [the plan](../docs/plan.md) first.\n',
    'app/src/pay/money.ts': 'export const cents = 100\n',
  })
  await curate({ money: { paths: ['app/src/pay/**', 'app/gone/**', '**/*.future', 'APP/'], code: ['cents'] } })
  commitAll(root)
  mkdirSync(join(root, 'app/lib'))
  renameSync(join(root, 'app/src/pay'), join(root, 'app/lib/pay'))
  commitAll(root, 'Move')
  const { issues } = await call('sourceProblems', {})
  expect(issues.map(({ line, code, fix }) => [line, code, fix?.title])).toEqual([
    [1, 'instruction-path-moved', 'Change to lib/pay/money.ts'],
    [2, 'instruction-path-missing', undefined],
    [1, 'trigger-path-moved', undefined],
    [1, 'trigger-path-missing', undefined],
  ])
  expect(await call('checkNote', { path: 'app/AGENTS.md', text: read('app/AGENTS.md') })).toEqual({ issues })

  await call('lintFix', { issue: issues[0] })
  await call('curate', { entries: [issues[2].curate_entry] })
  expect((await passage('`lib/pay/money.ts`')).curation).toMatchObject({
    paths: ['app/lib/pay/**', 'app/gone/**', '**/*.future', 'APP/'],
    code: ['cents'],
  })
})

test('a passage becomes a note with its lead-in, scope and triggers, is told once, and Undo puts all back', async () => {
  const rules = '## Data\r\n\r\nNever:\r\n\r\n- Drop a column\r\n- Rename a table\r\n'
  const { root, curate, toNote, call, read } = editing({ 'db/AGENTS.md': rules, 'db/CLAUDE.md': rules })
  await curate({ Drop: { code: ['DROP COLUMN'], strong: true } })
  const before = snapshot(root)
  expect(await toNote('Never:')).toMatchObject({ error: { code: 'refused' } })
  expect(await toNote('Drop')).toMatchObject({ ok: true })
  for (const path of ['db/AGENTS.md', 'db/CLAUDE.md']) expect(read(path)).toBe(rules.replace('- Drop a column\r\n', ''))

  const told = async (path: string) => {
    const diff = `--- a/${path}\n+++ b/${path}\n@@ -0,0 +1 @@\n+ALTER TABLE a DROP COLUMN b;\n`
    return (await call('preflight', { diff }, { face: 'cli' })).matchedRules
  }
  expect(await told('db/1.sql')).toMatchObject([{ summary: 'Data: Never: Drop a column', priority: 'strong' }])
  expect(await told('web/1.sql')).toEqual([])
  expect((await call('lint', {})).issues.filter(({ code }) => code.startsWith('triggers-'))).toEqual([])
  await call('undo', {})
  expect(snapshot(root)).toEqual(before)
})

test('a passage without triggers takes its scope along, and the addresses of its links', async () => {
  const text = '- Follow [the plan][P].\n- Be kind.\n\n[p]: plan.md\n[q]: other.md\n'
  const { toNote, call, read } = editing({ 'db/AGENTS.md': text, 'db/plan.md': 'Plan\n' })
  await toNote('Follow')
  const { matchedRules } = await call('preflight', { diff: '--- a/db/a\n+++ b/db/a\n@@ -0,0 +1 @@\n+a\n' })
  expect(matchedRules).toMatchObject([{ summary: 'Follow [the plan][P]. [p]: ../../db/plan.md' }])
  expect(read('db/AGENTS.md')).toBe(text.replace(/.*\n/, ''))
})

test("a passage's commands fire and are refused in the same folders once it is a note", async () => {
  const { curate, toNote, call } = editing({
    'db/AGENTS.md': '- Migrate with care.\n- Never reset.\n',
    'AGENTS.md': '- Never force a push.\n',
  })
  await curate({
    Migrate: { commands: ['make migrate'] },
    reset: { strong: true, checks: [{ command: 'make reset' }] },
    force: { paths: ['api/**'], strong: true, checks: [{ command: 'git push -f' }] },
  })
  const fates = async () => {
    const found = []
    for (const command of ['make migrate', 'make reset', 'git push -f'])
      for (const folder of ['db', 'web']) {
        const action = { kind: 'command', text: `cd ${folder} && ${command}` } as const
        const { rules, refusal } = await call('tryAction', { client: 'claude', action })
        found.push(refusal ? 'refused' : rules.length)
      }
    return found
  }
  const wanted = [1, 0, 'refused', 0, 'refused', 'refused']
  expect(await fates()).toEqual(wanted)
  for (const words of ['Migrate', 'reset', 'force']) expect(await toNote(words)).toMatchObject({ ok: true })
  expect(await fates()).toEqual(wanted)
})

test.each([
  [[], ['app'], ['app']],
  [['app/src/**', '*.ts', '**/gen/**'], ['app'], ['app/src/**', 'app/**/*.ts', 'app/**/gen/**']],
  [['packages/**'], ['packages/a'], ['packages/a']],
  [
    ['src', '!src/old'],
    ['**/*.py', '!tests'],
    ['src/**/*.py', '!src/old', '!tests'],
  ],
])('%j within %j', (patterns, scope, wanted) => {
  expect(withinScope(patterns, scope)).toEqual(wanted)
})
