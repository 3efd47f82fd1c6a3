import { describe, expect, test } from 'vitest'
import { languageOf, LANGUAGES } from '../../src-main/base/language'
import { NOTE_TYPES, notePath } from '../../src-main/notes/layout'
import { readNote } from '../../src-main/notes/read-note'
import { newNoteText } from '../../src-main/subjects/editing/templates'
import { practiceLibrary } from '../../src-main/subjects/init/library'
import { note, profile, runPk, scratchProject, VAULT, type Files } from '../support/projects'

const HTTP = { 'src/api/client.ts': 'export const get = (url) => fetch(url)', 'src/cart.ts': 'await fetch("/cart")' }
const STACKS: Record<string, Files> = {
  typescript: {
    ...HTTP,
    'README.md': '# Shop: "fast" #1 [![ci](a.svg)](b)\n',
    'package.json': '{"devDependencies":{"vitest":"1","cypress":"1"}}',
    'packages/web/package.json': '{"dependencies":{"vue":"3"}}',
    'src/config.ts': 'export const port = process.env.PORT',
    'src/pages/[id].vue': '<script>console.error(process.env.A)</script>',
    'src/log.ts': "import pino from 'pino'\nimport retry from 'p-retry'\nimport knex from 'knex'",
    'src/errors.ts': 'class A extends Error {}\nthrow new Error("a", { cause })',
    'src/db.ts': "import pg from 'pg'\nfor (let attempt = 0; ; ) { pg.query(a); await sleep(1) }",
  },
  python: { 'pyproject.toml': '[tool.pytest.ini_options]', 'shop/settings.py': 'import os\nA = os.getenv("A")' },
  go: { 'go.mod': 'module shop', 'client.go': 'package a\nimport "net/http"\nfunc a() { http.Get(b) }' },
  rust: { 'Cargo.toml': '[package]\nname = "shop"', 'src/lib.rs': 'use tracing::info;' },
  java: { 'pom.xml': '<artifactId>junit</artifactId>', 'src/main/java/A.java': 'class A extends Exception {}' },
}

describe.each(LANGUAGES)('in %s', (lang) => {
  test.each([...Object.keys(STACKS), 'empty'])(
    'a fresh vault for %s is clean, and a second run changes nothing',
    async (stack) => {
      const shop = scratchProject(STACKS[stack])
      const { tech, stableNodeIds } = await shop.call('init', { lang })
      expect(tech.includes(stack)).toBe(stack !== 'empty')
      expect(stableNodeIds.length > 0).toBe(stack !== 'empty')
      expect((await shop.call('lint')).issues).toEqual([])
      expect(await shop.call('init')).toMatchObject({ change: null, language: lang })
    },
  )

  test.each(NOTE_TYPES)('a new %s reads without problems', (type) => {
    const text = newNoteText(type, lang, { id: 'a', title: 'fix: #1' })
    expect(readNote(`${VAULT}/${notePath(type, 'a', 'incubating')}`, text)).toMatchObject({
      type,
      title: 'fix: #1',
      problems: [],
    })
  })
})

test('every option of the library can be found, and a task in another language finds its practice', async () => {
  const shop = scratchProject(STACKS.typescript)
  const made = await shop.call('init', { lang: 'en' })
  const options = practiceLibrary().flatMap((practice) => practice.options.map(({ id }) => id))
  expect([...made.stableNodeIds, ...made.incubatingNodeIds]).toEqual(expect.arrayContaining(options))
  expect(made.workspacePackages).toEqual(['packages/web'])
  const { matchedPractices } = await shop.call('preflight', { task: '给支付加上重试和退避' })
  expect(matchedPractices[0]).toMatchObject({ id: 'practice-retry', recommended_option: 'option-retry-policy' })
  expect(shop.project.title).toBe('Shop: "fast" #1')
})

test('evidence is capped, and leaves out what git or the policy ignores', async () => {
  const calls = ['a/x', 'b/x', ...'cdefghi'].map((name) => [`src/${name}.ts`, 'await fetch(a)'])
  const shop = scratchProject({
    ...Object.fromEntries(calls),
    '.gitignore': 'c.ts',
    [`${VAULT}/evidence-policy.json`]: '{"ignoredBasenames":["d.ts"]}',
  })
  expect((await shop.call('init')).incubatingNodeIds).toEqual(['practice-http-client', 'option-direct-call'])
  const path = `${VAULT}/incubating/options/option-direct-call.md`
  const option = readNote(path, shop.read(path))
  expect(option.source_evidence).toEqual([...'efghi'].map((name) => `src/${name}.ts`))
})

test("an agent's notes await review, and set no defaults", async () => {
  const shop = scratchProject(HTTP)
  const made = await shop.call('init', {}, { actor: { kind: 'agent' } })
  expect(made.stableNodeIds).toEqual([])
  expect(made.incubatingNodeIds).toContain('rule-use-unified-client')
  expect(shop.read(`${VAULT}/project-profile.md`)).toContain('adopted_rules: []\npreferred_options: {}')
})

test('an existing vault keeps its bytes, and what was renamed or rejected is not proposed again', async () => {
  const shop = scratchProject({
    ...HTTP,
    'src/config.ts': 'process.env.PORT',
    ...profile(),
    ...note('practice', 'calls', { former_ids: ['practice-http-client'] }),
    ...note('option', 'option-unified-client', { maturity: 'incubating', review_status: 'rejected' }),
    ...note('practice', 'practice-config-management', { maturity: 'incubating', review_status: 'rejected' }),
    [`${VAULT}/README.md`]: 'ours\r\n',
    [`${VAULT}/state/usage-index.json`]: '{"calls":{"adopted_count":2}}',
  })
  const before = shop.snapshot()
  expect(await shop.call('init')).toMatchObject({ stableNodeIds: [], incubatingNodeIds: ['option-direct-call'] })
  expect(shop.snapshot()).toMatchObject(before)
  expect(shop.read(`${VAULT}/incubating/options/option-direct-call.md`)).toContain('practice: calls')
  expect(shop.exists(`${VAULT}/evidence-policy.json`)).toBe(false)
})

test.each([true, false])('generated files are ignored unless git tracks them (tracked: %s)', async (tracked) => {
  const shop = scratchProject({ ...profile(), [`${VAULT}/graph/graph-data.json`]: '{}' })
  shop.git('init')
  if (tracked) shop.git('add', '.')
  await shop.call('init')
  expect(shop.exists(`${VAULT}/.gitignore`)).toBe(!tracked)
})

test('a given root is taken exactly, and without one the project is the top of the repository', () => {
  const shop = scratchProject(HTTP)
  shop.git('init')
  const init = (...args: string[]) =>
    runPk(['init', '--json', ...args], { cwd: `${shop.root}/src`, env: { LC_ALL: 'ru_RU.UTF-8' } })
  expect(init('--lang', 'fr').status).toBe(2)
  expect(init('--dry-run').json().change.diff).toContain('option-unified-client')
  expect(shop.exists(VAULT)).toBe(false)
  expect(init().json()).toMatchObject({ projectRoot: shop.root, language: 'ru' })
  expect(init(`../${VAULT}`, '--migrate').json()).toMatchObject({ projectRoot: shop.root, change: null })
  expect(init('.').json().projectRoot).toBe(`${shop.root}/src`)
})

test('a locale gives its language, or English', () => {
  expect(['zh_CN.UTF-8', 'ru-RU', 'C', 'rue_UA'].map(languageOf)).toEqual(['zh', 'ru', 'en', 'en'])
})

test('a miss suggests source files, five of a kind, unless the caller declines', async () => {
  const pages = Object.fromEntries([...'abcdef'].map((name) => [`src/pages/${name}.vue`, '<p />']))
  const shop = scratchProject({ ...profile(), ...HTTP, ...pages, 'README.md': '# Shop', 'docs/a.md': '# A' })
  const miss = await shop.call('preflight', { task: 'paint the fence' })
  const kinds = ['unified-client', 'direct-call', ...Array(5).fill('frontend-page'), 'doc']
  expect(miss.evidenceHints.map(({ kind }) => kind)).toEqual(kinds)
  expect(miss).toMatchObject({ evidenceHintCount: 9, evidenceHintsTruncated: true })
  expect((await shop.call('preflight', { task: 'paint the fence', scanHints: false })).evidenceHints).toEqual([])
})

test('a miss reads only the top of a large project, and still knows what init found below', async () => {
  const filler = Object.fromEntries(Array.from({ length: 250 }, (_, n) => [`src/f${n}.ts`, 'export {}']))
  const shop = scratchProject({ ...filler, 'src/a/b/client.ts': 'await fetch(a)' })
  await shop.call('init')
  shop.write({ 'src/a/b/later.ts': 'await fetch(a)' })
  const { evidenceHints } = await shop.call('preflight', { task: 'paint the fence' })
  expect(evidenceHints).toEqual([{ kind: 'unified-client', path: 'src/a/b/client.ts' }])
})
