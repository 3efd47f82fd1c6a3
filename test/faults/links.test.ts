import { execFileSync } from 'node:child_process'
import {
  chmodSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  statSync,
  symlinkSync,
} from 'node:fs'
import { delimiter, dirname, join, relative } from 'node:path'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { resolveInside } from '../../src-main/base/files/paths'
import { unlessUnreadable } from '../../src-main/base/files/unreadable'
import { removeEntry } from '../../src-main/base/files/write'
import { runGit } from '../../src-main/base/git/run-git'
import { withProjectLock } from '../../src-main/project/changes/lock'
import { JOURNAL, note, profile, scratchProject, VAULT } from '../support/projects'

const FILES = {
  ...profile(),
  ...note('rule', 'retry'),
  [JOURNAL]: '# Sessions\n',
  '.env': 'SETTING=mine\n',
  'package.json': '{}\n',
  'src/app.ts': 'export {}\n',
  '../outside/notes.md': 'Mine\n',
}

/** Puts a pipe, a folder or a link to `what` at a place of the project. */
function plant(root: string, place: string, what: string) {
  const path = join(root, place)
  mkdirSync(dirname(path), { recursive: true })
  removeEntry(path)
  if (what === 'pipe') execFileSync('mkfifo', [path])
  else if (what === 'folder') mkdirSync(join(path, 'inner'), { recursive: true })
  else symlinkSync(relative(dirname(path), join(root, what)) || '.', path)
}

/** Every entry under the folder, without following a link or opening a pipe. */
function entriesUnder(folder: string, skipped: string[]): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name)
    if (skipped.includes(path)) return []
    if (entry.isDirectory()) return [path, ...entriesUnder(path, skipped)]
    return `${path} ${entry.isFile() ? readFileSync(path, 'latin1') : entry.isSymbolicLink() ? readlinkSync(path) : ''}`
  })
}

describe.skipIf(process.platform === 'win32')('links and special files', () => {
  test('whatever is planted, no operation changes a byte outside the folders of pk', async () => {
    const inside = (folder: string, names: string) => names.split(' ').map((name) => join(folder, name))
    const places = [
      ...inside(VAULT, '. index.md log.md graph graph/graph-data.json .obsidian rules rules/retry.md sessions'),
      ...inside(VAULT, 'state state/usage-index.json settings.json .gitignore incubating'),
      ...inside('.project-memory', '. SESSIONS.md TASK.md .in-progress.md pending archive'),
      ...inside('.pk-local', '. .gitignore lock lock-journal sessions.lock log-queue.md generating.tmp'),
      ...inside('.pk-local', 'applying.json undo sessions sessions/s.json'),
      ...inside('.', 'AGENTS.md CLAUDE.md .gitignore src/app.ts'),
    ]
    const targets =
      'pipe folder .env .git .git/HEAD .git/config package.json . missing ../outside ../outside/notes.md ../outside/pipe'
    const who = { sessionId: 's', client: 'claude' }
    const steps = [
      ['sessionEnd', { done: 'Some work' }],
      ['sessionStart', { sessionId: 's' }],
      ['sessionNote', { sessionId: 's', text: 'A step' }],
      ['sessionRecover', {}],
      ['hookStart', { ...who, source: 'startup' }],
      ['crystallize', { title: 'Mail' }],
      ['rename', { id: 'retry', newId: 'again' }],
      ['graph', {}],
      ['undo', {}],
      ['import', {}],
      ['lint', {}],
      ['status', {}],
    ] as const
    const planted = fc.tuple(fc.constantFrom(...places), fc.constantFrom(...targets.split(' ')))
    const plans = fc.tuple(
      fc.array(planted, { minLength: 2, maxLength: 5 }),
      fc.shuffledSubarray([...steps], { minLength: 5 }),
    )
    let applied = 0
    for (const [plants, chosen] of await fc.sample(plans, { seed: 14, numRuns: 25 })) {
      const { root, commit, dispatch } = scratchProject(FILES)
      commit()
      plant(root, '../outside/pipe', 'pipe')
      // An earlier plant may stand in the way of a later one, or lead it elsewhere.
      const usable = plants.filter(([place]) => !plants.some(([other]) => place.startsWith(`${other}/`)))
      for (const [place, what] of usable) plant(root, place, what)
      const own = [VAULT, '.project-memory', '.pk-local'].map((name) => join(root, name))
      const before = entriesUnder(dirname(root), own)
      for (const [name, input] of chosen) {
        const answer = await dispatch(name, input)
        if (answer.ok && 'change' in answer.value && answer.value.change) applied++
        if (!answer.ok)
          expect(answer.error.code, `${JSON.stringify(usable)} ${answer.error.message}`).not.toBe('internal')
      }
      expect(entriesUnder(dirname(root), own), JSON.stringify(usable)).toEqual(before)
      const stored = own.filter((path) => lstatSync(path, { throwIfNoEntry: false })?.isDirectory())
      expect(stored.flatMap((path) => entriesUnder(path, [])).join()).not.toContain('SETTING=mine')
    }
    expect(applied).toBeGreaterThan(10)
  }, 120_000)

  test.each([
    [JOURNAL, '.git/config'],
    [JOURNAL, `${VAULT}/rules/retry.md`],
    [JOURNAL, JOURNAL],
    [JOURNAL, 'pipe'],
    [VAULT, '.'],
    [VAULT, '.GIT'],
    ['.pk-local', 'src'],
    ['AGENTS.md', '.env'],
    ['AGENTS.md', JOURNAL],
  ])('%s as %s is refused by name, with a remedy', (place, what) => {
    const { root } = scratchProject({ ...FILES, '.GIT/config': '' })
    plant(root, place, what)
    expect(() => resolveInside(root, place)).toThrow(new RegExp(`^${place} .* Remove `))
  })

  test('a stored path cannot climb out of its folder', () => {
    const { root } = scratchProject(FILES)
    expect(() => resolveInside(root, `${VAULT}/../.env`)).toThrow(`leaves ${VAULT}`)
  })

  test('harmless links work', async () => {
    const { root, call, read } = scratchProject({ 'AGENTS.md': '# Ours\n', 'docs/memory/SESSIONS.md': '# Sessions\n' })
    plant(root, 'CLAUDE.md', 'AGENTS.md')
    plant(root, '.project-memory', 'docs/memory')
    expect(resolveInside(root, 'CLAUDE.md')).toBe(join(root, 'AGENTS.md'))
    await call('sessionEnd', { done: 'Some work' })
    expect(read('docs/memory/SESSIONS.md')).toContain('Some work')
  })

  test.each(['.env', '.git/config', 'package.json'])('an install does not write settings into %s', async (target) => {
    const { root, commit, call, read } = scratchProject(FILES)
    commit()
    plant(root, '.claude/settings.json', target)
    const before = read(target)
    await expect(call('install', { target: 'claude' })).rejects.toThrow('.claude/settings.json')
    expect(read(target)).toBe(before)
  })

  test.each(['bytes', 'folder', 'pipe', '.env'])(
    'a lock damaged with %s mends itself, and admits one at a time',
    async (what) => {
      const { root, read } = scratchProject({ ...FILES, '.pk-local/lock': 'stray bytes' })
      if (what !== 'bytes') plant(root, '.pk-local/lock', what)
      let holders = 0
      const hold = async () => {
        holders++
        await new Promise((resolve) => setImmediate(resolve))
        return holders--
      }
      expect(await Promise.all([1, 2, 3].map(() => withProjectLock(root, hold)))).toEqual([1, 1, 1])
      expect([statSync(join(root, '.pk-local/lock')).size, read('.env')]).toEqual([0, FILES['.env']])
    },
  )

  test.each(['2', '4'])('local state is not trusted once an index of version %s tracks it', async (version) => {
    const { root, commit, git, call, write, read } = scratchProject(FILES)
    commit()
    await call('sessionEnd', { done: 'First' })
    write({ '.pk-local/log-queue.md': '- planted\n' })
    git('add', '-f', '.pk-local/log-queue.md')
    git('update-index', '--index-version', version)
    expect(() => resolveInside(root, '.pk-local/log-queue.md')).toThrow('git rm -r .pk-local')
    await call('crystallize', { title: 'Mail' })
    expect(unlessUnreadable(() => read(`${VAULT}/log.md`)) ?? '').not.toContain('planted')
  })

  test('a git that the project holds is never run', async () => {
    const fakes = ['git', 'node_modules/.bin/git']
    const { root } = scratchProject(Object.fromEntries(fakes.map((path) => [path, '#!/bin/sh\necho fake\n'])))
    for (const path of fakes) chmodSync(join(root, path), 0o755)
    plant(root, '../linked', 'node_modules/.bin')
    const entries = ['', '.', 'node_modules/.bin', join(root, 'node_modules/.bin'), join(root, '../linked')]
    const PATH = [...entries, process.env.PATH].join(delimiter)
    expect(await runGit(root, ['--version'], { env: { PATH } })).toMatch(/^git version/)
  })
})
