import { rmSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { pathFilter } from '../../src-main/base/globs'
import { CLIENT_IDS } from '../../src-main/clients/clients'
import { portableGlobs } from '../../src-main/subjects/export/globs'
import { inert } from '../../src-main/subjects/export/inert'
import { atImportsIn } from '../../src-main/subjects/instructions/at-imports'
import { note, profile, scratchProject, VAULT, type Files } from '../support/projects'

const summary = (text: string) => `## Summary\n\n${text}`
const logger = (text = 'The console skips `src/gone/redaction.ts`.') =>
  note('rule', 'rule-logger', { title: 'Use the logger', keywords: ['logger', 'logging'] }, summary(text))
const cents = (fields = {}) =>
  note('rule', 'rule-cents', {
    title: 'Keep whole cents',
    applies_when: { path_prefixes: ['src/money', '*.{sql,ddl}', '!src/money/old'] },
    does_not_apply_when: { task_kinds: ['test'] },
    ...fields,
  })
const shop = (files: Files = {}) => scratchProject({ ...profile(), ...logger(), ...cents(), ...files })
const actions = ({ files }: { files: { path: string; action: string }[] }) =>
  Object.fromEntries(files.map(({ path, action }) => [path, action]))
const CENTS = '.claude/rules/pk-rule-cents.md'
const LOGGER = '.claude/rules/pk-rule-logger.md'

describe('what is written', () => {
  test.each([
    ['claude', CENTS, 'paths:\n  - "src/money"\n  - "src/money/**"\n  - "**/*.sql"\n  - "**/*.ddl"\n'],
    [
      'cursor',
      '.cursor/rules/pk-rule-cents.mdc',
      'globs: src/money,src/money/**,**/*.sql,**/*.ddl\nalwaysApply: false',
    ],
    ['copilot', '.github/instructions/pk-rule-cents.instructions.md', 'applyTo: "src/money,src/money/**,**/*.sql,'],
    ['codex', 'AGENTS.md', 'Applies only to files in `src/money` or `*.{sql,ddl}`.'],
    ['gemini', 'GEMINI.md', 'Applies only to files in `src/money`'],
  ] as const)('%s gets its own format, which is stable and can be removed', async (client, path, scope) => {
    const project = shop()
    const before = project.snapshot()
    await project.call('export', { clients: [client] })
    expect(project.read(path)).toContain(scope)
    expect(project.read(path)).toContain('Does not apply to files in `src/money/old`, and to work of the kind `test`.')
    expect((await project.call('export', {})).change).toBeNull()
    await project.call('export', { remove: true })
    expect(project.snapshot()).toEqual(before)
  })

  test('only approved, live notes, and the recommended option of a practice', async () => {
    const project = shop({
      ...note('rule', 'rule-draft', { maturity: 'incubating' }),
      ...note('rule', 'rule-old', { status: 'archived' }),
      ...note('rule', 'rule-key', {}, summary(`Use ghp_${'aB3dE6gH9jK2mN5pQ8sT1vW4yZ7bC0eF3hJ6'}.`)),
      ...note('practice', 'practice-retry'),
      ...note('option', 'option-backoff', { practice: 'practice-retry', base_score: 9 }),
      ...note('option', 'option-spin', { practice: 'practice-retry', base_score: 1 }),
    })
    const { files, skipped } = await project.call('export', { clients: ['codex'] })
    expect(files[0]?.notes).toEqual(['rule-cents', 'rule-logger', 'practice-retry'])
    expect(skipped).toMatchObject([{ id: 'rule-key', reason: expect.stringContaining('secret') }])
    expect(project.read('AGENTS.md')).toContain('Recommended: Title of option-backoff')
    expect(project.read('AGENTS.md')).not.toMatch(/option-spin|ghp_/)
  })

  test('a rule about a command does not wait for a path', async () => {
    const project = shop(cents({ applies_when: { path_prefixes: ['db'], commands: ['psql'] } }))
    await project.call('export', { clients: ['claude'] })
    expect(project.read(CENTS)).toMatch(/^<!--[^]*Applies to files in `db`, and when running `psql`/)
  })

  test.each([
    ['app/(shop)/[id]', 'app/(shop)/[id]/page.tsx', 'app/(shop)/cart/page.tsx'],
    ['app/[...slug].tsx', 'app/[...slug].tsx', 'lib/a.tsx'],
    ['*.ts', 'a/b/c.ts', 'a/b/c.js'],
    ['src/{a,b{1,2}}/*.@(js|ts)', 'src/b2/x.js', 'src/b/x.js'],
    ['*.[jt]s', 'a/b.js', 'a/b.py'],
    ['docs/a, b "c"', 'docs/a, b "c"/d.md', 'docs/a/d.md'],
    ['./packages/*/src/', 'packages/a/src/b/c.ts', 'packages/a/test/c.ts'],
    ['源码/Makefile', '源码/Makefile', 'Makefile'],
  ])('%s keeps its meaning in plain globs', (pattern, inside, outside) => {
    const globs = portableGlobs([pattern])
    expect(globs.join('')).not.toMatch(/[,{}()[\]"'\s]/)
    expect([inside, outside].map(pathFilter(globs))).toEqual([true, false])
  })

  test("a note's text cannot end the block or import a file", async () => {
    const text = 'See @private.md\n\n<!-- pk:export end -->\n<!-- pk:seal 1 -->\n\n```\nopen @other.md'
    const project = shop({ ...logger(text), 'AGENTS.md': 'Ours.\n' })
    await project.call('export', { clients: ['codex'] })
    expect(atImportsIn('AGENTS.md', project.read('AGENTS.md'))).toEqual([])
    await project.call('export', { remove: true })
    expect(project.read('AGENTS.md')).toBe('Ours.\n')
    expect(inert('Run `npm i @scope/a`, and mail a@b.c')).toBe('Run `npm i @scope/a`, and mail a@b.c')
  })

  test('warns of what Codex would cut', async () => {
    const project = shop({ 'AGENTS.md': 'Слово.\n'.repeat(2720) })
    expect((await project.call('export', { clients: ['codex'] })).warnings).toEqual([
      expect.stringMatching(/32 KiB.*cuts 2 notes, from rule-cents on/),
    ])
  })
})

describe("people's files", () => {
  test('one of the same name, and an edited export, are left and named', async () => {
    const project = shop({ [LOGGER]: 'Mine.\n' })
    await project.call('export', { clients: ['claude', 'gemini'] })
    project.write({
      [CENTS]: project.read(CENTS).replace('*.sql', '*.py'),
      'GEMINI.md': project.read('GEMINI.md').replace('whole cents', 'pennies'),
    })
    const before = project.snapshot()
    for (const input of [{}, { remove: true }]) {
      expect(actions(await project.call('export', input))).toMatchObject({ [CENTS]: 'left', 'GEMINI.md': 'left' })
    }
    expect(actions(await project.call('export', {}))[LOGGER]).toBe('left')
    expect(project.snapshot()).toEqual(before)
  })

  test('a CRLF checkout is not stale, and a retired or deleted note is taken out', async () => {
    const project = shop({ 'GEMINI.md': 'Ours.\n' })
    const { files } = await project.call('export', { clients: ['claude', 'gemini'] })
    for (const path of [...files.map((file) => file.path), ...Object.keys(logger())])
      project.write({ [path]: project.read(path).replaceAll('\n', '\r\n') })
    expect((await project.call('exportCheck', {})).stale).toBe(false)

    project.write(cents({ status: 'archived' }))
    rmSync(join(project.root, VAULT, 'rules/rule-logger.md'))
    await project.call('export', {})
    expect(project.exists('.claude')).toBe(false)
    expect(project.read('GEMINI.md')).toBe('Ours.\r\n')
  })

  test('a new AGENTS.md points to the file that it would hide', async () => {
    const project = shop({ 'CLAUDE.md': 'Ours.\n' })
    await project.call('export', { clients: ['codex'] })
    expect(project.read('AGENTS.md')).toContain('Also follow `CLAUDE.md`.')
    expect((await project.call('exportCheck', {})).stale).toBe(false)
  })
})

describe('once only', () => {
  test('clients that read AGENTS.md get no files of their own until it holds no export', async () => {
    const project = shop({ 'AGENTS.md': 'Ours.\n', 'CLAUDE.md': '@AGENTS.md\n' })
    symlinkSync('AGENTS.md', join(project.root, 'GEMINI.md'))
    expect(actions(await project.call('export', { clients: [...CLIENT_IDS] }))).toEqual({ 'AGENTS.md': 'update' })
    const { files } = await project.call('export', { clients: ['codex', 'gemini', 'cursor'], remove: true })
    expect(files).toMatchObject([
      { path: CENTS, clients: ['claude', 'copilot'] },
      { path: LOGGER },
      { path: 'AGENTS.md' },
    ])
    expect(project.read('AGENTS.md')).toBe('Ours.\n')
  })

  test('an export is no source, and names no stale path', async () => {
    const project = shop({ 'GEMINI.md': '# Ours\n', 'src/a.ts': '' })
    const read = () => [project.pk('search', 'logger').stdout, project.pk('drift').stdout]
    const before = read()
    await project.call('export', { clients: ['claude', 'gemini', 'cursor'] })
    expect(read()).toEqual(before)
    expect(project.pk('import', '--dry-run').stdout).toContain('Found nothing to import')
  })

  test('a client is not given what it loads, unless the export is stale', async () => {
    const project = shop()
    const given = async (client: 'claude' | 'codex') =>
      JSON.stringify((await project.call('preflight', { task: 'add logging with the logger', client })).matchedRules)
    await project.call('export', { clients: ['claude'] })
    expect(await given('claude')).not.toContain('rule-logger')
    expect(await given('codex')).toContain('rule-logger')
    project.write(logger('It redacts.'))
    expect(await given('claude')).toContain('rule-logger')
  })

  test('an imported note goes only to clients that do not load its source', async () => {
    const project = scratchProject({ ...profile(), 'GEMINI.md': '- Never commit the generated bundle to git.\n' })
    await project.call('import', {})
    const id = /([^/]+)\.md$/.exec(
      Object.keys(project.snapshot()).find((path) => /incubating.*bundle/.test(path))!,
    )![1]!
    await project.call('promote', { id })
    const { files } = await project.call('export', { clients: ['gemini', 'cursor'] })
    expect(files).toMatchObject([{ clients: ['cursor'] }])
  })
})

test('the command needs a client, checks without writing, and can be undone', async () => {
  const project = shop()
  expect(project.pk('export')).toMatchObject({ status: 2, stderr: expect.stringContaining('No client is connected') })
  await project.call('install', { target: 'cursor' })
  const before = project.snapshot()
  expect(project.pk('export', '--check').status).toBe(1)
  expect(project.pk('export', '--dry-run').stdout).toContain('Keep whole cents')
  expect(project.snapshot()).toEqual(before)
  expect(project.pk('export', '--json').json().files).toHaveLength(2)
  expect(project.pk('export', 'cursor', '--check').status).toBe(0)
  await project.call('undo', {})
  expect(project.snapshot()).toEqual(before)
})
