import { chmodSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { readDiff } from '../../src-main/base/diff/read-diff'
import { scratchProject } from '../support/projects'

const file = (oldPath, newPath, added = [], removed = []) => ({ oldPath, newPath, added, removed })

test('every form in which git prints a commit gives the same files and lines', () => {
  const long = (word) => Array.from({ length: 20 }, (_, n) => `${word} ${n}\n`).join('')
  const { root, write, git, commit } = scratchProject({
    'a/q.sql': 'kept\n-- old\n',
    'b b/moved.txt': long('moved'),
    'crlf.txt': 'one\r\n',
    'gone.txt': 'bye',
    'original.txt': long('copied'),
    'run.sh': 'true\n',
  })
  commit()
  git('mv', 'b b/moved.txt', 'b b/日 "志".txt')
  rmSync(join(root, 'gone.txt'))
  chmodSync(join(root, 'run.sh'), 0o755)
  write({ 'a/q.sql': 'kept\n++ new\n@@ -1 +1 @@\n', 'copy.txt': long('copied'), 'crlf.txt': 'two\r\n' })
  write({ 'p q.png': new Uint8Array([0, 1, 2]) })
  commit('Change\n\n- a list\n+ in the message')
  const files = [
    file('a/q.sql', 'a/q.sql', ['++ new', '@@ -1 +1 @@'], ['-- old']),
    file('b b/moved.txt', 'b b/日 "志".txt'),
    file('original.txt', 'copy.txt'),
    file('crlf.txt', 'crlf.txt', ['two'], ['one']),
    file('gone.txt', null, [], ['bye']),
    file(null, 'p q.png'),
    file('run.sh', 'run.sh'),
  ]
  for (const form of ['show', 'show --no-prefix', 'show -U0 --binary', 'show --color', 'format-patch -1 --stdout']) {
    const text = git(...form.split(' '), '-C', '--find-copies-harder')
    expect(readDiff(text), form).toEqual({ files, problems: [] })
    expect(readDiff(`\uFEFF${text.replaceAll('\n', '\r\n')}`), form).toEqual({ files, problems: [] })
  }
})

test('plain diffs and merges are read', () => {
  const plain = '--- old/x.c\t2020-01-01\n+++ new/x.c\t2020-01-02\n@@ -1,2 +1,2 @@\n\n-a\n+b\n'
  expect(readDiff(plain)).toEqual({ files: [file('x.c', 'x.c', ['b'], ['a'])], problems: [] })
  const merge = 'diff --cc m\nindex 1,2..3\n--- a/m\n+++ b/m\n@@@ -1,2 -1,2 +1,2 @@@\n  k\n- o\n -t\n++both\n'
  expect(readDiff(merge)).toEqual({ files: [file('m', 'm', ['both'], ['o', 't'])], problems: [] })
  expect(readDiff('')).toEqual({ files: [], problems: [] })
})

test.each([
  ['@@ -1,5 +1,5 @@\n+a\n', /^Line 3: this hunk is cut short at line 5/],
  ['@@ -0,0 +1 @@\n+a\n+more\n', /^Line 3: this hunk has more lines/],
  ['@@ nonsense @@\n+a\n', /^Line 3: a hunk must begin/],
])('a bad hunk is named, and costs no other file: %j', (hunk, message) => {
  const { files, problems } = readDiff(`--- a/x\n+++ b/x\n${hunk}--- a/y\n+++ b/y\n@@ -0,0 +1 @@\n+b\n`)
  expect(problems).toEqual([expect.stringMatching(message)])
  expect(files.map(({ newPath, added }) => [newPath, added[0]])).toEqual([
    ['x', 'a'],
    ['y', 'b'],
  ])
})
