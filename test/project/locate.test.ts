import { mkdirSync } from 'node:fs'
import { dirname, join, win32 } from 'node:path'
import { afterEach, expect, test, vi } from 'vitest'
import { headOf } from '../../src-main/base/git/checkout'
import { settleEvent } from '../../src-main/faces/hooks/call'
import { readHookEvent } from '../../src-main/faces/hooks/payload'
import { projectsOf } from '../../src-main/faces/hooks/projects'
import { locateProject } from '../../src-main/project/locate'
import { fromClientPath } from '../../src-main/project/nearby-projects'
import { pathInsideWsl } from '../../src-main/project/wsl'
import { checkPlace } from '../../src-main/subjects/connect/doctor/place'
import { updateSessionFile } from '../../src-main/subjects/sessions/live/update'
import { connect } from '../faces/mcp/support'
import { RETRY, shopProject } from '../hooks/support'
import { git } from '../support/git'
import { runPk, scratchFolder } from '../support/projects'

/** The root that a hook acts in. */
async function rootFor(payload: object, file_path?: string) {
  const tool = file_path && { tool_name: 'Write', tool_input: { file_path, content: '' } }
  const event = readHookEvent('claude', tool ? 'after-tool' : 'turn-end', { session_id: 's1', ...payload, ...tool })!
  const projects = projectsOf(event)
  return projects && (await settleEvent(projects, event))?.root
}

afterEach(() => void vi.unstubAllEnvs())

test("the empty .git of Codex's sandbox is no repository", () => {
  const { root } = shopProject()
  mkdirSync(join(root, 'src/.git'))
  expect(locateProject(join(root, 'src')).root).toBe(root)
  expect(headOf(join(root, 'src')).branch).toBe('main')
})

test('in a nested repository, hooks keep to the opened project, and a command names it', async () => {
  const shop = shopProject({ 'libs/pay/a.js': '' })
  const cwd = join(shop.root, 'libs/pay')
  git(cwd, 'init')
  expect(await rootFor({ cwd })).toBeUndefined()
  expect(runPk(['search', 'retry'], { cwd }).stderr).toContain(`add -C '${shop.root}'`)

  vi.stubEnv('CLAUDE_PROJECT_DIR', shop.root)
  expect([await rootFor({ cwd }), await rootFor({ cwd }, join(cwd, 'b.js'))]).toEqual([shop.root, shop.root])
  shop.write({ 'libs/pay/.project-memory/SESSIONS.md': '# Sessions\n' })
  expect([await rootFor({ cwd }), await rootFor({ cwd: shop.root }, join(cwd, 'b.js'))]).toEqual([cwd, cwd])
})

test('among several roots, an event goes to the project that it touches, or that last heard from the session', async () => {
  const [first, second] = [shopProject().root, shopProject().root]
  const workspace = { workspace_roots: [scratchFolder(), first, second] }
  expect(await rootFor(workspace)).toBe(first)
  expect(await rootFor(workspace, join(second, 'new/folder/a.js'))).toBe(second)
  await updateSessionFile(second, 's1', { files: ['a.js'] })
  expect(await rootFor(workspace)).toBe(second)
  expect(await rootFor({ cwd: first }, join(second, 'a.js'))).toBe(first)
})

test('from above a project, hooks and the server reach it once the agent works in it', async () => {
  const shop = shopProject()
  const cwd = dirname(shop.root)
  await updateSessionFile(shop.root, 'other', {})
  expect(await rootFor({ cwd })).toBeUndefined()
  expect(await rootFor({ cwd }, join(shop.root, 'src/a.js'))).toBe(shop.root)
  expect(await rootFor({ cwd: scratchFolder() }, join(shop.root, 'src/a.js'))).toBeUndefined()

  const server = await connect(cwd, { env: { CLAUDE_CODE_SESSION_ID: 's1' } })
  expect((await server.call('note', { text: 'Too early' })).isError).toBe(true)
  await updateSessionFile(shop.root, 's1', { files: ['src/a.js'] })
  expect(await rootFor({ cwd })).toBe(shop.root)
  expect(await server.text('note', { text: 'From above' })).toContain('s1 has 1 note')
})

test('a server that Cursor starts in the home folder serves the workspace', async () => {
  const env = { WORKSPACE_FOLDER_PATHS: `${scratchFolder()},${shopProject().root}` }
  const server = await connect(scratchFolder(), { env })
  expect(await server.text('search', { query: 'retry' })).toContain(RETRY)
})

test('reads the paths of Windows: a drive as Cursor names it, and a folder inside WSL', () => {
  const resolved = (path: string) => win32.resolve('D:\\home', fromClientPath(path, 'win32'))
  for (const path of ['/c:/Users/ann', '/C%3A/Users/ann', 'C:\\Users\\ann'])
    expect(resolved(path)).toBe('C:\\Users\\ann')
  expect([resolved('/c:'), resolved('/code')]).toEqual(['C:\\', 'D:\\code'])
  expect(fromClientPath('/c:/Users', 'linux')).toBe('/c:/Users')

  for (const share of ['\\\\wsl.localhost', '\\\\WSL$', '\\\\?\\UNC\\wsl.localhost'])
    expect(pathInsideWsl(`${share}\\Ubuntu-24.04\\home\\ann`)).toBe('/home/ann')
  for (const path of ['\\\\server\\wsl$\\a', 'C:\\wsl$\\a', '/home/ann']) expect(pathInsideWsl(path)).toBeUndefined()
})

test('doctor names a worktree whose branch lacks the notes', async () => {
  const shop = shopProject()
  const worktree = join(dirname(shop.root), 'old')
  shop.git('worktree', 'add', worktree)
  expect(await checkPlace(shop.root)).toEqual([])
  git(worktree, 'rm', '-r', '.project-knowledge', '.project-memory')
  expect(await checkPlace(shop.root)).toEqual([{ status: 'warning', message: expect.stringContaining(worktree) }])
})

test("in a repository that another user owns, git's remedy is shown and --personal changes nothing", async () => {
  const shop = shopProject({ '.mcp.json': '{}\n' })
  const before = shop.snapshot()
  expect(await checkPlace(shop.root)).toEqual([])

  vi.stubEnv('GIT_TEST_ASSUME_DIFFERENT_OWNER', '1')
  vi.stubEnv('GIT_CONFIG_GLOBAL', '/dev/null').stubEnv('GIT_CONFIG_NOSYSTEM', '1')
  const remedy = /git config --global --add safe\.directory '.*100%'$/
  await expect(shop.call('install', { target: 'claude', personal: true })).rejects.toThrow(remedy)
  await expect(shop.call('uninstall', { target: 'claude', personal: true })).rejects.toThrow(remedy)
  await expect(shop.call('install', { target: 'git' })).rejects.toThrow(remedy)
  await expect(shop.call('check', { since: 'main' })).rejects.toThrow(remedy)
  expect(await checkPlace(shop.root)).toEqual([{ status: 'warning', message: expect.stringMatching(remedy) }])
  expect(shop.snapshot()).toEqual(before)
})
