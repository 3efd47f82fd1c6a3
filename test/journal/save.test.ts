import { chmodSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { JOURNAL, scratchProject } from '../support/projects'

function repository() {
  const repo = scratchProject({ [JOURNAL]: '# Journal\n', 'code.txt': 'one\n' })
  repo.git('init')
  repo.git('config', 'user.name', 'Test')
  repo.git('config', 'user.email', 'test@example.com')
  repo.git('add', 'code.txt')
  repo.git('commit', '-m', 'Start')
  return repo
}

test('commits memory alone, without the live marker', async () => {
  const repo = repository()
  repo.write({ 'code.txt': 'two\n', '.project-memory/.in-progress.md': 'status: open\n' })
  repo.git('add', 'code.txt')
  expect((await repo.call('memorySave', {})).commit).toBe(repo.git('rev-parse', 'HEAD').trim())
  expect(repo.git('show', '--name-only', '--format=').trim()).toBe(JOURNAL)
  expect(repo.git('diff', '--cached', '--name-only').trim()).toBe('code.txt')
  expect(await repo.call('memorySave', {})).toEqual({ commit: null, files: [] })
})

test('reports a failed commit and leaves the index as it was', async () => {
  const repo = repository()
  repo.write({ '.git/hooks/pre-commit': '#!/bin/sh\necho not today >&2\nexit 1\n' })
  chmodSync(join(repo.root, '.git/hooks/pre-commit'), 0o755)
  await expect(repo.call('memorySave', {})).rejects.toThrow('not today')
  expect(repo.git('ls-files').trim()).toBe('code.txt')
})

test('refuses during a merge', async () => {
  const repo = repository()
  repo.git('commit', '--allow-empty', '-m', 'Side')
  const side = repo.git('rev-parse', 'HEAD').trim()
  repo.git('reset', 'HEAD~')
  repo.git('merge', '--no-ff', '--no-commit', side)
  await expect(repo.call('memorySave', {})).rejects.toThrow('A merge is in progress')
})

test.each([
  ['secret', 'password: hunter2\n'],
  ['conflict', '<<<<<<< ours\na\n=======\nb\n>>>>>>> theirs\n'],
])('refuses a %s', async (code, text) => {
  const repo = repository()
  repo.write({ [JOURNAL]: text })
  expect(await repo.dispatch('memorySave', {})).toMatchObject({ error: { code, file: JOURNAL, line: 1 } })
})
