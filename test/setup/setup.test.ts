import { mkdirSync, readdirSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { findGit } from '../../src-main/base/git/git-program'
import { O200K_TOKENS } from '../../src-main/base/tokens'
import { CLIENT_IDS } from '../../src-main/clients/clients'
import { writeExecutable } from '../connect/support'
import { CHECKOUT, runPk, scratchFolder, scratchProject, VAULT } from '../support/projects'

const RULES = { 'AGENTS.md': '# Shop\n\n- Never log a card number.\n- Prices are in `src/gone.ts`.\n', 'src/a.ts': '' }
const clients = [...CLIENT_IDS]

function installPrograms(...programs: string[]) {
  const folder = scratchFolder()
  for (const program of programs) writeExecutable(join(folder, program), '#!/bin/sh\nexit 1\n')
  vi.stubEnv('PATH', [folder, dirname(findGit(folder) ?? '')].join(delimiter))
  onTestFinished(() => void vi.unstubAllEnvs())
}

test.each([
  ['no instruction file', { 'a.txt': '' }],
  ['one', RULES],
  ['one for each client', { ...RULES, 'CLAUDE.md': 'Be brief.', 'GEMINI.md': 'Be kind.', '.mcp.json': '{}' }],
])('with %s, five clients make a small change that is clean, repeatable and undone', async (_, files) => {
  const { call, commit, git, snapshot, root } = scratchProject(files)
  commit()
  const tree = () => [snapshot({ generated: true }), readdirSync(root).filter((name) => name !== '.pk-local')]
  const before = tree()
  const preview = await call('setup', { clients }, { dryRun: true })
  expect(tree()).toEqual(before)
  const done = await call('setup', { clients })
  const shown = git('status', '--porcelain', '-uall').trimEnd().split('\n')
  expect(shown.map((line) => line.slice(3)).sort()).toEqual(preview.files.toSorted())
  expect(shown.length).toBeLessThanOrEqual(20)
  expect((await call('lint')).issues).toEqual([])
  expect((await call('review')).items).toEqual([])
  expect(await call('setup', { clients })).toMatchObject({ change: null, sources: done.sources })
  await call('undo', {})
  expect(tree()).toEqual(before)
})

test('it finds the clients, and reports on the rules, without git too', async () => {
  installPrograms('gemini', 'codex')
  const { call, read, exists } = scratchProject(RULES)
  expect(await call('setup')).toMatchObject({
    sources: [{ path: 'AGENTS.md', passages: 2 }],
    clients: [
      { id: 'codex', tokens: O200K_TOKENS.of(RULES['AGENTS.md'].trim()) },
      { id: 'gemini', tokens: 0 },
    ],
    stalePaths: [{ path: 'src/gone.ts', line: 4 }],
    next: 'pk curate --run codex',
  })
  const block = read('AGENTS.md').slice(RULES['AGENTS.md'].length)
  expect(O200K_TOKENS.of(block)).toBeLessThanOrEqual(250)
  const named = block.match(/(?<=`)\.project-[^`]*/g) ?? []
  expect(named).toContain(`${VAULT}/`)
  expect(named.filter((path) => !exists(path))).toEqual([])
})

test('a rule proposed by hand, as the block says, awaits review', async () => {
  const { call, write } = scratchProject(RULES)
  await call('setup', { clients: [] })
  write({
    [`${VAULT}/incubating/rules/cents.md`]: '---\nid: cents\ntype: rule\ntitle: Use cents\n---\nFloats drift.\n',
  })
  expect(JSON.stringify((await call('review')).items)).toContain('Use cents')
})

test('a client with a broken file is named and stops no other, and a personal one stays personal', async () => {
  installPrograms('claude', 'codex', 'gemini')
  const { call, commit, exists, git } = scratchProject({ ...RULES, '.codex/hooks.json': '{ oops' })
  await call('init', { lang: 'en' })
  commit()
  await call('install', { target: 'claude', personal: true })
  const { notices, files } = await call('setup')
  expect(notices.map(({ message }) => message).join()).toMatch(/for you alone.*Codex was not connected/)
  expect(files).toEqual(['.gemini/settings.json', 'GEMINI.md'])
  expect([exists('.codex/config.toml'), git('status', '--porcelain')]).toEqual([false, '?? .gemini/\n?? GEMINI.md\n'])
  await expect(call('setup', { clients: ['codex'] })).rejects.toThrow('.codex/hooks.json')
  await expect(call('setup', {}, { actor: { kind: 'agent' } })).rejects.toThrow('Only a person')
})

test("it leaves the notes of the last release's project alone", async () => {
  const { call } = scratchProject({}, join(CHECKOUT, 'test/fixtures/releases/0.1.0/project'))
  const { files } = await call('setup', { clients })
  expect(files.filter((path) => path.startsWith('.project-'))).toEqual([])
  expect((await call('setup', { clients })).change).toBeNull()
})

test('setup, init and install name the rule by which git ignores a shared file', async () => {
  const { call, commit } = scratchProject({ '.gitignore': '.claude/\n*.json\n!.mcp.json\n.project-memory\n' })
  commit()
  const told = (await call('setup', { clients: ['claude'] }, { dryRun: true })).notices.map(({ message }) => message)
  expect(told.join()).toContain('Git ignores .claude/settings.json (.gitignore:1:.claude/)')
  expect(told.join()).not.toContain('.mcp.json')
  expect((await call('init')).ignored.map(({ rule }) => rule)).toContain('.gitignore:4:.project-memory')
  expect((await call('install', { target: 'claude' })).notices).toMatchObject([{ file: '.claude/settings.json' }])
})

test('from a subfolder, the command sets up the repository and ends with the next step', () => {
  installPrograms('claude')
  const { commit, root, exists } = scratchProject(RULES)
  commit()
  mkdirSync(join(root, 'docs'))
  const { stdout } = runPk(['setup', '--client', 'none'], { cwd: join(root, 'docs') })
  expect(stdout).toMatch(/No client is connected[^]*2 passages[^]*AGENTS.md:4[^]*pk curate --run claude\nUndo/)
  expect([exists(VAULT), exists('.mcp.json')]).toEqual([true, false])
})
