import { utimesSync } from 'node:fs'
import { join } from 'node:path'
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest'
import { call } from '../../src-main/operations/dispatch'
import { openProject } from '../../src-main/project/project'
import { findClient } from '../../src-main/subjects/sessions/live/owner'
import { updateSessionFile } from '../../src-main/subjects/sessions/live/update'
import { JOURNAL, profile, scratchFolder, scratchProject } from '../support/projects'

const minutes = (n: number) => ({ now: new Date(Date.now() + n * 60_000) })
const sectionOf = (brief: string, heading: string) => brief.split(`## ${heading}\n`)[1]?.split('\n## ')[0] ?? ''

beforeEach(() => {
  vi.stubEnv('PK_OWNER_PID', '0')
  return () => vi.unstubAllEnvs()
})

function repository() {
  const shop = scratchProject({ ...profile(), [JOURNAL]: '# Sessions\n', 'a.js': '', 'b.js': '', 'c.js': '' })
  shop.commit()
  return shop
}

test('the brief names the sessions at work in every worktree, and an edit of their file warns once', async () => {
  const shop = repository()
  const side = join(scratchFolder(), 'side')
  shop.git('worktree', 'add', '-b', 'refunds', side)
  const owner = findClient(process.ppid)?.owner
  await updateSessionFile(side, 'there', { owner, agent: 'codex', files: ['a.js'], note: 'Only on refunds' })
  await updateSessionFile(shop.root, 'here', { owner, agent: 'gemini', files: ['b.js'] })
  await updateSessionFile(side, 'dead', { owner: owner && { ...owner, pid: 2 ** 30 }, files: ['c.js'] })
  await updateSessionFile(side, 'silent', { owner, files: ['c.js'] }, minutes(-200))
  await updateSessionFile(side, 'mine', { owner, files: ['c.js'] })

  const { brief } = await shop.call('brief', { id: 'mine' })
  expect(sectionOf(brief, 'Other sessions at work').replace(/, last heard.*/g, ')')).toBe(
    '- here (running, gemini, on main, in this folder)\n  - Files: b.js\n' +
      '- there (running, codex, on refunds, in another worktree)\n  - Files: a.js\n',
  )
  expect(brief).not.toContain('Unfinished')

  const edit = async (name: string, id = 'mine', project = shop.project) => {
    const tool = { reads: [], edits: [{ kind: 'other' as const, path: join(project.root, name) }], shell: null }
    return (await call(project, 'hookAfterTool', { client: 'claude', id, tool }, { face: 'hook' })).context
  }
  expect(await edit('a.js')).toBe(
    'pk: another session at work has also changed a.js, so the changes may conflict: ' +
      'there (codex, on refunds, in another worktree).',
  )
  expect(await edit('a.js')).toBe('')
  expect(await edit('b.js')).toContain('here (gemini, on main, in this folder)')
  expect(await edit('c.js')).toBe('')
  const other = openProject(side)
  onTestFinished(() => other.close())
  expect(await edit('a.js', 'there', other)).toContain('mine (claude, on main, in another worktree)')
})

test('a shut chat is unfinished only while its own changes are uncommitted', async () => {
  const shop = repository()
  const shut = (id: string, files: string[]) =>
    updateSessionFile(
      shop.root,
      id,
      { request: { text: `Asked of ${id}`, raw: true }, files },
      { amend: (file) => ({ ...file, closed: file.heartbeat }) },
    )
  const unfinished = async () => sectionOf((await shop.call('brief')).brief, 'Unfinished sessions')
  await shut('question', [])
  await shut('reverted', ['c.js'])
  expect(await unfinished()).toBe('')

  shop.write({ 'a.js': 'one', 'b.js': 'one', '新.js': 'one' })
  await shut('job', ['a.js', 'b.js', '新.js'])
  shop.git('commit', '-m', 'Half', 'a.js')
  expect(await unfinished()).toMatch(/^- job .*\n.*Asked of job\n {2}- Files: b.js, 新.js\n$/)

  shop.commit('The rest')
  expect(await unfinished()).toBe('')
  expect(sectionOf((await shop.call('brief')).brief, 'Last sessions')).toMatch(
    /^- [\d-]+ — A chat that left nothing open\n {2}- Request: Asked of job\n$/,
  )
  shop.write({ 'a.js': 'by hand', 'b.js': 'by hand' })
  for (const name of ['a.js', 'b.js']) utimesSync(join(shop.root, name), minutes(5).now, minutes(5).now)
  expect(await unfinished()).toBe('')
})
