import { readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { git } from '../support/git'
import { JOURNAL, runPk, scratchFolder, scratchProject } from '../support/projects'
import { gitWith, PATH_WITHOUT_PK, pathWithPk, repository, TASK, writeExecutable } from './support'

const HOOK = '.git/hooks/pre-commit'
const SECRET = '\npassword: hunter2\n'

test('the hook stops errors only, keeps the old hook, and goes without a trace', async () => {
  const repo = await repository()
  const own = '#!/bin/sh\necho own hook >&2\nexit 0'
  writeExecutable(join(repo.root, HOOK), own)
  const config = repo.read('.git/config')
  const PATH = pathWithPk()
  const commit = (path = PATH) => gitWith(path, repo.root, 'commit', '-qam', 'Work', '--allow-empty')

  expect((await repo.call('install', { target: 'git' }, { dryRun: true })).diff).toContain('+# pk:begin')
  expect([repo.read(HOOK), repo.read('.git/config')]).toEqual([own, config])
  await repo.call('install', { target: 'git' })
  expect(await repo.call('install', { target: 'git' })).toMatchObject({ files: [], gitSettings: [] })
  expect(repo.git('status', '--porcelain')).toBe('')

  repo.write({ [JOURNAL]: '# Journal\n\n## 2026-01-05 — Only a warning\n\n- Done: little\n' })
  expect(commit()).toMatchObject({ status: 0, stderr: 'own hook\n' })
  repo.write({ [JOURNAL]: repo.read(JOURNAL) + SECRET })
  const stopped = commit()
  expect(stopped.status).toBe(1)
  expect(stopped.stderr).toMatch(/SESSIONS\.md\n +7 +error/)
  expect(stopped.stderr).not.toContain('hunter2')
  expect(commit(PATH_WITHOUT_PK)).toMatchObject({ status: 0, stderr: 'own hook\n' })
  expect(commit(pathWithPk('exit 1')).status).toBe(0)

  await repo.call('uninstall', { target: 'git' })
  expect([repo.read(HOOK), repo.read('.git/config'), repo.exists('.git/info/attributes')]).toEqual([own, config, false])
  expect(statSync(join(repo.root, HOOK)).mode & 0o111).toBe(0o111)
})

test('a secret that is only in the staged version stops the commit, but never a rebase', async () => {
  const repo = await repository()
  const clean = repo.read(TASK)
  repo.write({ [TASK]: clean + SECRET })
  repo.git('add', TASK)
  repo.write({ [TASK]: clean })
  expect((await repo.call('memoryPreCommit', {})).issues).toMatchObject([{ file: TASK, code: 'secret' }])

  repo.git('commit', '-m', 'Leak')
  repo.git('checkout', TASK)
  expect(() => repo.git('rebase', '--exec', 'false', 'HEAD~')).toThrow()
  expect((await repo.call('memoryPreCommit', {})).issues).toEqual([])
})

test('--stage adds memory to a commit, but no in-progress file and nothing to a commit of named files', async () => {
  const repo = await repository({ 'a.txt': '1' })
  await repo.call('install', { target: 'git', stage: true })
  const PATH = pathWithPk()
  const committed = (...args: string[]) => {
    expect(gitWith(PATH, repo.root, 'commit', '-m', 'Work', ...args).status).toBe(0)
    return repo.git('show', '--name-only', '--format=').trim().split('\n')
  }
  repo.write({
    'a.txt': '2',
    '.project-memory/pending/新.md': 'x\n',
    '.project-memory/.in-progress.md': 'status: open\n',
  })
  expect(committed('a.txt')).toEqual(['a.txt'])
  repo.write({ 'a.txt': '3', [JOURNAL]: '# Journal\n' })
  repo.git('add', 'a.txt')
  repo.git('config', 'core.quotePath', 'false')
  expect(committed()).toEqual([JOURNAL, '.project-memory/pending/新.md', 'a.txt'])

  await repo.call('uninstall', { target: 'git' })
  expect(repo.exists(HOOK)).toBe(false)
})

test.each([
  ['core.hooksPath', 'tools/hooks', 'tools/hooks/pre-commit', '#!/usr/bin/env bash\nset -e\nexec true\n', 1],
  ['Husky 9', '.husky/_', '.husky/pre-commit', 'npm test\n', 0],
  ['Husky 8', '.husky', '.husky/pre-commit', '#!/usr/bin/env sh\n. "$(dirname -- "$0")/_/husky.sh"\n\nnpm test\n', 2],
])('with %s, the block goes into the script that the team edits', async (_, hooksPath, hook, text, line) => {
  const repo = await repository({ [hook]: text })
  if (text.startsWith('#!')) writeExecutable(join(repo.root, hook), text)
  repo.git('config', 'core.hooksPath', hooksPath)
  await repo.call('install', { target: 'git' })
  expect(repo.read(hook).split('\n')[line]).toBe('# pk:begin pre-commit')
  expect([repo.git('config', 'core.hooksPath').trim(), repo.exists(HOOK)]).toEqual([hooksPath, false])
  await repo.call('uninstall', { target: 'git' })
  expect(repo.read(hook)).toBe(text)
})

test.each([
  ['is not a shell script', '#!/usr/bin/env python3\nprint(1)\n', writeExecutable],
  ['is not executable', '#!/bin/sh\nexit 1\n', writeFileSync],
])('a hook that %s is left alone, and the driver is still registered', async (cause, text, write) => {
  const repo = await repository()
  write(join(repo.root, HOOK), text)
  const { notices } = await repo.call('install', { target: 'git' })
  expect(notices).toMatchObject([{ code: 'hook-skipped', message: expect.stringContaining(cause) }])
  expect(repo.read(HOOK)).toBe(text)
  expect(repo.git('check-attr', 'merge', JOURNAL)).toContain('pk-memory')
})

test('a project in a subfolder of a worktree is checked and staged', () => {
  const main = scratchProject()
  const folder = "apps/it's 项目"
  main.write(
    Object.fromEntries(
      ['CONTEXT', 'DECISIONS', 'SESSIONS'].map((name) => [`${folder}/.project-memory/${name}.md`, '# A\n']),
    ),
  )
  main.commit()
  const tree = join(scratchFolder(), 'tree')
  main.git('worktree', 'add', tree)
  expect(runPk(['install', join(tree, folder), 'git', '--stage']).status).toBe(0)

  const journal = join(tree, folder, JOURNAL)
  const PATH = pathWithPk()
  writeFileSync(journal, SECRET)
  expect(gitWith(PATH, tree, 'commit', '--allow-empty', '-m', 'Leak').status).toBe(1)
  writeFileSync(journal, '# B\n')
  expect(gitWith(PATH, tree, 'commit', '--allow-empty', '-m', 'Work').status).toBe(0)
  expect(git(tree, 'show', `HEAD:${folder}/${JOURNAL}`)).toBe(readFileSync(journal, 'utf8'))
  expect(git(tree, 'status', '--porcelain')).toBe('')
})

test('says what is missing without git or a memory folder', async () => {
  await expect(scratchProject({ [JOURNAL]: '' }).call('install', { target: 'git' })).rejects.toThrow(
    'not in a git repo',
  )
  const vaultOnly = scratchProject({ '.project-knowledge/README.md': '' })
  await expect(vaultOnly.call('install', { target: 'git' })).rejects.toThrow('no memory folder')
})

test.for([
  ['call_lefthook run "pre-commit" "$@"', /^Lefthook.*erases.*"pk memory check" to lefthook\.yml/],
  ['# File generated by pre-commit: https://pre-commit.com', /^pre-commit.*\.pre-commit-config\.yaml/],
] as const)('install warns that a hook with "%s" will be written anew', async ([line, warning]) => {
  const repo = await repository()
  writeExecutable(join(repo.root, '.git/hooks/pre-commit'), `#!/bin/sh\n${line}\n`)
  expect((await repo.call('install', { target: 'git' })).notices).toMatchObject([
    { code: 'generated-hook', message: expect.stringMatching(warning) },
  ])
})
