import { expect, test } from 'vitest'
import { note, profile, scratchProject, type Files } from '../support/projects'

const at = (time: string) => `2026-03-${time}:00:00.000Z`

test("a session's commits are found by its files, its hours and its record", async () => {
  const repo = scratchProject()
  repo.git('init')
  const commit = (subject: string, time: string, files: Files) => {
    repo.write(files)
    repo.git('add', '-A')
    repo.git('commit', '-m', subject, '--date', at(time))
  }
  const entry = '## 2026-03-01 — By hand\n\n- Done: It\n'
  commit('Before', '02T08', { ...profile(), 'a.ts': '1', '退 款.ts': '1' })
  commit('Journal', '02T09', { '.project-memory/SESSIONS.md': `# Sessions\n\n${entry}` })
  commit('During', '02T11', { 'a.ts': '2' })
  commit('Unrelated', '02T11', { 'other.ts': '1' })
  commit('Left over', '02T13', { '退 款.ts': '2' })
  commit('Next work', '02T14', { 'a.ts': '3', '退 款.ts': '3' })
  const fields = { touched_files: ['a.ts', '退 款.ts', 'late.ts'], started_at: at('02T10'), recorded_at: at('02T12') }
  commit('Record', '02T15', note('session', 's1', fields))
  commit('After the record', '02T16', { 'late.ts': '1' })
  commit('Rotate', '03T09', {
    '.project-memory/SESSIONS.md': '# Sessions\n',
    '.project-memory/archive/2026-03.md': entry,
  })

  const { sessions } = await repo.call('sessionCommits', {})
  expect(sessions.map(([, commits]) => commits.map(({ subject }) => subject))).toEqual([
    ['Journal'],
    ['During', 'Left over', 'Record'],
  ])
  const id = sessions[1]![1][1]!.commit
  expect((await repo.call('showCommit', { commit: id })).shown).toEqual({
    path: '退 款.ts',
    texts: { before: '1', after: '2' },
  })
  await expect(repo.call('showCommit', { commit: id, path: 'a.ts' })).rejects.toThrow('did not change a.ts')
  await expect(repo.call('showCommit', { commit: 'HEAD' })).rejects.toThrow('commit')
})

test('a recovered session keeps its own hours, agent, branch and files', async () => {
  const sessionFile = { id: 's1', started: at('02T10'), heartbeat: at('02T12'), agent: 'codex', branch: 'refunds' }
  const work = { files: ['src/a.ts'], notes: [{ at: at('02T11'), text: 'Queued' }] }
  const repo = scratchProject({
    ...profile(),
    'src/a.ts': '',
    '.project-memory/SESSIONS.md': '# Sessions\n',
    '.pk-local/sessions/s1.json': JSON.stringify({ ...sessionFile, ...work }),
  })
  await repo.call('sessionRecover', { id: 's1', force: true })
  const [item] = (await repo.call('timeline', {})).items
  expect(item?.note).toMatchObject({ agent: 'codex', branch: 'refunds', touched_files: ['src/a.ts'] })
  expect(repo.project.vault.note('s1')).toMatchObject({
    started_at: sessionFile.started,
    ended_at: sessionFile.heartbeat,
  })
  expect(await repo.call('sessionCommits', {})).toMatchObject({ sessions: [] })
})
