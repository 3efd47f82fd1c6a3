import { mkdirSync, renameSync, rmSync, statSync, symlinkSync, truncateSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import Database from 'better-sqlite3'
import * as fc from 'fast-check'
import { expect, onTestFinished, test, vi } from 'vitest'
import { call } from '../../src-main/operations/dispatch'
import { indexFile } from '../../src-main/project/index/database'
import { readForIndex } from '../../src-main/project/index/read-for-index'
import { openProject } from '../../src-main/project/project'
import { note, profile, scratchFolder, scratchProject, VAULT } from '../support/projects'

const RULE = `${VAULT}/rules/a.md`

/** What a process that has just started would answer. */
async function answersOf(root: string) {
  const project = openProject(root)
  try {
    const found = await call(project, 'search', { query: 'ferry ticket' }, { face: 'cli' })
    return { notes: project.vault.notes(), found }
  } finally {
    project.close()
  }
}

async function answersWithCacheIn(folder: string, root: string) {
  vi.stubEnv('PK_CACHE_DIR', folder)
  return answersOf(root).finally(() => vi.unstubAllEnvs())
}

test('an edit that keeps size and modification time is still seen', async () => {
  const { root, write, call } = scratchProject(note('rule', 'a', { title: 'One' }))
  await sleep(80)
  await call('status')
  const { atime, mtime } = statSync(join(root, RULE))
  write(note('rule', 'a', { title: 'Two' }))
  utimesSync(join(root, RULE), atime, mtime)
  expect((await call('show', { id: 'a' })).node.title).toBe('Two')
})

test('a change that another process indexed first is still seen', async () => {
  const { root, write, call } = scratchProject(note('rule', 'a', { title: 'One' }))
  await call('status')
  write(note('rule', 'a', { title: 'Other' }))
  await sleep(80)
  await answersOf(root)
  expect((await call('show', { id: 'a' })).node.title).toBe('Other')
})

test('a project that opens on a fresh index reports only the files that change later', async () => {
  const { root, write } = scratchProject({ ...note('rule', 'a'), ...note('rule', 'b') })
  await sleep(80)
  await answersOf(root)
  const project = openProject(root)
  const events = []
  project.subscribe((event) => events.push(event))
  await project.refresh()
  write(note('rule', 'a', { title: 'Other' }))
  await sleep(80)
  await answersOf(root)
  await project.refresh()
  project.close()
  expect(events).toEqual([{ kind: 'changed', paths: [RULE] }])
})

test('a moved folder is seen, though its files keep their times', async () => {
  const { root } = scratchProject(note('rule', 'a'))
  const vault = join(root, '.project-knowledge')
  await sleep(80)
  await answersOf(root)
  renameSync(join(vault, 'rules'), join(vault, 'contexts'))
  const project = openProject(root)
  const path = await project.read(() => project.vault.node('a')?.source_path)
  project.close()
  expect(path).toBe('contexts/a.md')
})

test('a slow process does not store what it read over what a faster one stored since', async () => {
  const { project, write, call } = scratchProject(note('rule', 'a', { title: 'One' }))
  await project.refresh()
  const known = project.index.files()
  write(note('rule', 'a', { title: 'Two' }))
  const slow = await readForIndex(project.root, project.layout, { path: RULE, stamp: 0 }, undefined)
  write(note('rule', 'a', { title: 'Three' }))
  await call('status')
  expect([project.index.update([slow], [], known), project.index.update([], [RULE], known)]).toEqual([false, false])
  expect(project.index.documents('note')).toMatchObject([{ title: 'Three' }])
})

test('a read sees one state of the index while another process writes to it', async () => {
  const { root, project } = scratchProject(note('rule', 'a'))
  const counts = await project.read(() => {
    const before = project.index.documents('note').length
    new Database(indexFile(root)).exec('DELETE FROM documents').close()
    return [before, project.index.documents('note').length]
  })
  expect(counts).toEqual([1, 1])
})

test('an index updated step by step equals a rebuilt one', async () => {
  const id = fc.constantFrom('a', 'b', 'c')
  const step = fc.record({ file: id, id, other: id, word: fc.constantFrom('ferry', 'ticket', 'x: [', null) })
  await fc.assert(
    fc.asyncProperty(fc.array(step, { maxLength: 6 }), async (steps) => {
      const { root, write, project } = scratchProject(profile())
      for (const { file, id, other, word } of steps) {
        const path = `${VAULT}/rules/${file}.md`
        if (word)
          write({ [path]: `---\nid: ${id}\ntype: rule\napplies_to: [${other}]\n${word}: 1\n---\n${word} [[${other}]]` })
        else rmSync(join(root, path), { force: true })
        await project.refresh()
      }
      const rebuilt = await answersWithCacheIn(scratchFolder(), root)
      expect(await answersOf(root)).toEqual(rebuilt)
      expect(project.vault.notes()).toEqual(rebuilt.notes)
    }),
    { seed: 5, numRuns: 25 },
  )
})

test.each<[string, (file: string) => void]>([
  ['deleted', (file) => rmSync(file)],
  ['emptied', (file) => truncateSync(file, 0)],
  ['truncated', (file) => truncateSync(file, 9000)],
  ['overwritten', (file) => writeFileSync(file, 'not a database'.repeat(999))],
  ['replaced by a folder', (file) => (rmSync(file), mkdirSync(file))],
  [
    'locked',
    (file) => {
      const holder = new Database(file).exec('BEGIN EXCLUSIVE')
      onTestFinished(() => void holder.close())
    },
  ],
])('an index that is %s changes no answer', async (_, damage) => {
  const { root, write } = scratchProject(note('rule', 'a', { title: 'Ferry' }))
  await answersOf(root)
  damage(indexFile(root))
  write(note('rule', 'b', { title: 'Ticket' }))
  const answers = await answersOf(root)
  expect(answers.found.results).toHaveLength(2)
  expect(answers).toEqual(await answersWithCacheIn(scratchFolder(), root))
})

test('a cache folder that cannot be made changes no answer', async () => {
  const { root } = scratchProject(note('rule', 'a', { title: 'Ferry' }))
  expect(await answersWithCacheIn(join(root, RULE, 'cache'), root)).toEqual(await answersOf(root))
})

test('reading leaves the project as it was', async () => {
  const { git, commit, call, exists } = scratchProject({ ...profile(), ...note('rule', 'a') })
  commit()
  for (const name of ['status', 'lint', 'timeline', 'overview'] as const) await call(name)
  expect(git('status', '--porcelain', '--ignored')).toBe('')
  expect(exists('.pk-local')).toBe(false)
})

test('links are skipped and reported, and notes in subfolders or named .MD are read', async () => {
  const outside = join(scratchFolder(), 'secret.md')
  writeFileSync(outside, '---\nid: outside\ntype: rule\n---\n')
  const { root, project } = scratchProject({
    ...note('rule', 'a'),
    [`${VAULT}/rules/web/b.MD`]: '---\nid: b\ntype: rule\n---\n',
  })
  symlinkSync('.', join(root, VAULT, 'rules/loop'))
  symlinkSync('nowhere', join(root, VAULT, 'rules/dangling.md'))
  symlinkSync(outside, join(root, VAULT, 'rules/outside.md'))
  await project.refresh()
  expect(project.vault.notes().map(({ id }) => id)).toEqual(['a', 'b'])
  expect(project.index.fileProblems().map(({ code }) => code)).toEqual(Array(3).fill('skipped-path'))
})

test('a file in another encoding or past the size limit is named, and the rest still works', async () => {
  const text = '---\nid: wide\ntype: rule\ntitle: 缓存\n---\n'
  const { project } = scratchProject({
    [`${VAULT}/rules/wide.md`]: Buffer.from(`\uFEFF${text}`, 'utf16le'),
    [`${VAULT}/rules/gbk.md`]: Buffer.from('---\nid: gbk\ntype: rule\ntitle: \xbb\xba\xb4\xe6\n---\n', 'latin1'),
    [`${VAULT}/rules/huge.md`]: 'x'.repeat(2 * 1024 * 1024 + 1),
  })
  await project.refresh()
  expect(project.vault.notes()).toMatchObject([
    { id: 'gbk', broken: true, problems: [{ code: 'not-utf8' }] },
    { id: 'huge', broken: true, problems: [{ code: 'limit-exceeded', message: expect.stringContaining('2 MiB') }] },
    { id: 'wide', title: '缓存', problems: [] },
  ])
})

test('the project is found from its vault, from inside, through a link and under the later folder name', () => {
  const { root } = scratchProject({ ...profile(), 'src/deep/a.ts': '', 'worktree/.git': '' })
  const link = join(scratchFolder(), 'link')
  symlinkSync(root, link)
  for (const path of [join(root, VAULT), join(root, VAULT, 'project-profile.md'), join(root, 'src/deep'), link]) {
    expect(openProject(path)).toMatchObject({ root, layout: { vault: VAULT } })
  }
  expect(() => openProject(join(root, 'worktree'))).toThrow('no knowledge vault')
  renameSync(join(root, VAULT), join(root, '.repowise'))
  expect(openProject(root).layout.vault).toBe('.repowise')
})
