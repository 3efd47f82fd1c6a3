import { rmSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { runGit, tryGit } from '../../src-main/base/git/run-git'
import { evidenceExists } from '../../src-main/project/evidence/exists'
import { listSourceFiles } from '../../src-main/project/evidence/source-files'
import { scratchProject } from '../support/projects'

test('evidence is a file or folder of the project, in its exact letter case', () => {
  const { root, project } = scratchProject({ 'src/build/a.ts': '', 'c#/cafe\u0301.cs': '', '../outside.ts': '' })
  symlinkSync('src', join(root, 'inner'))
  symlinkSync('..', join(root, 'outer'))
  const present = [
    'src',
    'src/',
    '.\\src\\build\\a.ts:4:2',
    'src/build/a.ts#A.b',
    'c#/caf\u00e9.cs',
    'inner/build',
    join(root, 'src'),
  ]
  const absent = [
    '',
    'SRC',
    'src/build/a.ts/x',
    '../outside.ts',
    'outer/outside.ts',
    join(root, '../outside.ts'),
    'a\0',
  ]
  expect([...present, ...absent].filter((path) => evidenceExists(project, path))).toEqual(present)
})

test('source files are the same with and without git', async () => {
  const kept = ['.gitignore', 'src/.gitignore', 'src/build/源.ts', 'src/keep.log']
  const dropped = ['a.log', 'src/gen/b.ts', 'node_modules/x/a.js', 'dist/a.js', '.project-knowledge/a.md', 'deleted.ts']
  const { root, project, git } = scratchProject({
    ...Object.fromEntries([...kept, ...dropped].map((path) => [path, ''])),
    '.gitignore': '*.log\n',
    'src/.gitignore': '/gen\n!keep.log\n',
  })
  git('init')
  git('add', '.')
  rmSync(join(root, 'deleted.ts'))
  expect(await listSourceFiles(project)).toEqual(kept)
  rmSync(join(root, '.git'), { recursive: true })
  expect(await listSourceFiles(project)).toEqual(kept)
})

test("git's failures name their cause", async () => {
  const { root } = scratchProject()
  await expect(runGit(root, ['status'])).rejects.toThrow('not a git repository')
  await expect(runGit(root, ['status'], { env: { PATH: root } })).rejects.toThrow('git is not installed')
  expect(await tryGit(root, ['status'])).toBeUndefined()
})
