import { readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { withSessionLock } from '../../src-main/project/changes/lock'
import { followCommand, followHook } from '../../src-main/subjects/sessions/live/move'
import { findSessionFile } from '../../src-main/subjects/sessions/live/session-files'
import { updateSessionFile } from '../../src-main/subjects/sessions/live/update'
import { filesOfSession } from '../../src-main/subjects/sessions/live/whereabouts'
import { connect } from '../faces/mcp/support'
import { chatIn, contextOf, shopProject } from '../hooks/support'
import { git } from '../support/git'
import { runPk, snapshot, VAULT } from '../support/projects'

const OWNED = { PK_OWNER_PID: String(process.pid) }

function shopWithWorktrees() {
  const shop = shopProject()
  const [a, b] = ['a', 'b'].map((name) => {
    const root = join(dirname(shop.root), name)
    shop.git('worktree', 'add', '-b', name, root)
    return root
  }) as [string, string]
  const places = (id = 's1') => filesOfSession(shop.root, id).map(({ root }) => root)
  return { shop, main: shop.root, a, b, places }
}

const begin = (root: string, more: object = {}) => updateSessionFile(root, 's1', { hooks: { begun: true }, ...more })
const seen = (clientRoot: string, more: object = {}) => followHook('s1', { clientRoot, bySubagent: false, ...more })
const textUnder = (folder: string) => Object.values(snapshot(folder)).join('\n')

test('hooks, the server and the command follow an agent that edits in a worktree from the main checkout', async () => {
  const { shop, main, a, places } = shopWithWorktrees()
  const chat = chatIn(main, 'claude', 's1')
  const server = await connect(main, { env: OWNED })
  await chat.start()
  await server.text('note', { text: 'Planned in main' })

  const file_path = join(a, 'src/new.js')
  writeFileSync(file_path, "console.log('new')\n")
  const edited = await chat.send('after-tool', { tool_name: 'Edit', tool_input: { file_path }, tool_response: {} })
  expect(contextOf(edited)).toContain('src/new.js:1 breaks rule-no-console')
  expect(runPk(['session', 'note', 'From the shell'], { cwd: main, env: OWNED }).stdout).toContain('note 2 of s1')
  await server.text('record', { title: 'New file' })
  await server.text('remember', { text: 'Never round a refund upwards.' })

  expect(places()).toEqual([a])
  expect(shop.git('status', '--porcelain')).toBe('')
  expect(textUnder(join(a, '.project-memory'))).toMatch(/Planned in main.*From the shell/s)
  expect(readFileSync(join(a, VAULT, 'sessions/s1.md'), 'utf8')).toContain('src/new.js')
  expect(textUnder(join(a, VAULT))).toContain('Never round a refund upwards')
})

test('a session goes with its client, and comes back only once its work there is recorded', async () => {
  const { main, a, b, places } = shopWithWorktrees()
  await begin(main)
  expect([await seen(a), await seen(main), await seen(a)]).toEqual([a, main, a])
  await updateSessionFile(a, 's1', { note: 'Done in a', files: ['src/a.js'] })
  expect([await seen(main), await seen(main), places()]).toEqual([a, a, [a]])

  expect([await seen(b), places()]).toEqual([b, [b]])
  expect(findSessionFile(b, 's1')).toMatchObject({ branch: 'b', notes: [{ branch: 'a' }], files: ['src/a.js'] })
  expect([await seen(main, { editedIn: main }), places()]).toEqual([main, [main]])
})

test("a subagent's worktree, and an edit that reaches out of a worktree, leave the session where it is", async () => {
  const { main, a, b } = shopWithWorktrees()
  await begin(a, { note: 'Mine' })
  expect(await seen(b, { bySubagent: true })).toBe(b)
  expect(await seen(a, { editedIn: main })).toBe(main)
  await updateSessionFile(b, 's1', { files: ['src/b.js'] })
  expect(await seen(a)).toBe(a)
  expect(findSessionFile(a, 's1')).toMatchObject({ notes: [{ text: 'Mine' }], files: [] })
  expect(findSessionFile(b, 's1')).toMatchObject({ notes: [], files: ['src/b.js'] })

  expect(await seen(b)).toBe(b)
  expect(findSessionFile(b, 's1')).toMatchObject({ notes: [{ text: 'Mine' }], files: ['src/b.js'] })
})

test('no note is lost or doubled by a held lock, a late writer, a crash in a move or a damaged file', async () => {
  const { main, a, b, places } = shopWithWorktrees()
  await begin(main, { note: 'First' })
  const path = '.pk-local/sessions/s1.json'
  const before = readFileSync(join(main, path))
  await withSessionLock(main, () => seen(a))
  expect(places()).toEqual([main])

  await seen(a)
  writeFileSync(join(main, path), before)
  await updateSessionFile(b, 's1', { note: 'Late' })
  await Promise.all([seen(a, { editedIn: a }), seen(a, { editedIn: a })])
  expect(places()).toEqual([a])
  expect(findSessionFile(a, 's1')?.notes.map(({ text }) => text)).toEqual(['First', 'Late'])

  writeFileSync(join(b, path), '{ "notes": [')
  await seen(b)
  expect([places(), readFileSync(join(b, path), 'utf8')]).toEqual([[a], '{ "notes": ['])
})

test('a session outlives the removal of its worktree', async () => {
  const { shop, main, a } = shopWithWorktrees()
  await begin(a, { note: 'Kept' })
  git(main, 'worktree', 'remove', '--force', a)
  expect(await seen(main)).toBe(main)
  expect((await shop.call('sessionList', {})).sessions).toMatchObject([{ id: 's1', state: 'open' }])
  expect(findSessionFile(main, 's1')?.notes).toMatchObject([{ text: 'Kept', branch: 'a' }])
})

test('a command brings its session along, but never one that merely has the same name', async () => {
  const { main, a, b, places } = shopWithWorktrees()
  const run = (root: string, statedId: string, how: object = {}) =>
    followCommand(root, { via: 'command', statedId, env: {} }, { isRootGiven: false, isDryRun: false, ...how })
  await begin(main)
  expect([await run(a, 's1', { isDryRun: true }), places()]).toEqual([main, [main]])
  expect([await run(a, 's1'), await run(main, 's1'), await seen(main), places()]).toEqual([a, a, a, [a]])
  expect([await run(main, 's1', { isRootGiven: true }), places()]).toEqual([main, [main]])

  await updateSessionFile(a, 'task', { note: 'By hand' })
  expect([await run(b, 'task'), places('task')]).toEqual([b, [a]])
})

test('a server keeps to its own checkout when the same process has a chat in another', async () => {
  const { main, a } = shopWithWorktrees()
  const server = await connect(main, { env: OWNED })
  await chatIn(main, 'claude', 'here').start()
  await chatIn(a, 'claude', 'there').start()
  expect(await server.text('note', { text: 'Mine' })).toContain('here has 1 note')
  expect(findSessionFile(a, 'there')?.notes).toEqual([])
})
