import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { git } from '../support/git'
import { JOURNAL, snapshot, VAULT } from '../support/projects'
import { connected, sessionIdIn, SHOP } from './chat'
import { claude } from './drivers/claude'
import { codex } from './drivers/codex'
import { copilot } from './drivers/copilot'
import type { Driver } from './drivers/driver'
import { gemini } from './drivers/gemini'
import type { Step } from './model'

type Connected = Awaited<ReturnType<typeof connected>>

/** Each client chooses the place, so git is asked for it. */
function worktreeOf({ project }: Connected): string {
  const [, linked] = project.git('worktree', 'list', '--porcelain', '-z').matchAll(/worktree ([^\0]+)/g)
  if (!linked) throw new Error('The client made no worktree.')
  return linked[1]!
}

/** On a side branch the entry waits in a file of its own. */
const memoryOf = (root: string) => Object.values(snapshot(join(root, '.project-memory'))).join('\n')

function work(machine: Connected, driver: Driver): Step[] {
  return [
    () => driver.create(worktreeOf(machine), SHOP.file, SHOP.code),
    driver.mcp('note', { text: 'Noted through the server' }),
    driver.shell('pk session note "Noted from the shell"'),
    driver.mcp('record', { title: 'Rounded the amounts' }),
  ]
}

function expectRecordedInWorktree(machine: Connected, requests: string[]) {
  const { project } = machine
  const worktree = worktreeOf(machine)
  expect(requests.at(-1)).toContain(SHOP.brokenRule)
  const journal = memoryOf(worktree)
  expect(journal, requests.at(-1)?.slice(-1200)).toContain('Noted through the server')
  expect(journal).toContain('Noted from the shell')
  expect(Object.values(snapshot(join(worktree, VAULT, 'sessions')))).toEqual([expect.stringContaining(SHOP.file)])
  expect(git(worktree, 'status', '--porcelain')).toContain('.project-memory/')

  // Some clients keep the worktree inside the main checkout.
  expect(project.git('status', '--porcelain').replace(/^.*worktrees\/\n/m, '')).toBe('')
  const sessionFiles = [project.root, worktree]
    .map((root) => join(root, '.pk-local/sessions'))
    .map((folder) => (existsSync(folder) ? readdirSync(folder) : []))
  expect(sessionFiles).toEqual([[], [`${sessionIdIn(requests[0])}.json`]])
}

test.each([claude, codex, gemini, copilot])('$id, started with --worktree, records there', async (driver) => {
  const machine = await connected(driver)
  if (driver === gemini) {
    const file = join(machine.home, '.gemini/settings.json')
    const settings = JSON.parse(readFileSync(file, 'utf8'))
    writeFileSync(file, JSON.stringify({ ...settings, experimental: { worktrees: true } }))
  }
  const requests = machine.model.follow(work(machine, driver))
  await machine.run(driver.id, ...driver.headless(SHOP.prompt, {}), '--worktree')
  expectRecordedInWorktree(machine, requests)
})

const ENTER = { name: 'EnterWorktree', args: { name: 'rounding' } }

test('claude enters a worktree in the middle of a chat, and takes its session along', async () => {
  const machine = await connected(claude)
  const before = claude.mcp('note', { text: 'Planned in the main checkout' })
  const requests = await machine.chat(SHOP.prompt, [before, ENTER, ...work(machine, claude)])
  expectRecordedInWorktree(machine, requests)
  expect(memoryOf(worktreeOf(machine))).toContain('Planned in the main checkout')
})

test('claude leaves its worktree before it records, and the record stays with the code', async () => {
  const machine = await connected(claude)
  const steps = work(machine, claude).toSpliced(1, 0, { name: 'ExitWorktree', args: { action: 'keep' } })
  expectRecordedInWorktree(machine, await machine.chat(SHOP.prompt, [ENTER, ...steps]))
})

test("claude's subagent gets the rules in a worktree of its own, and the parent records at home", async () => {
  const machine = await connected(claude)
  const delegate = claude.delegate('Write the file')
  const edit = () => claude.create(worktreeOf(machine), SHOP.file, SHOP.code)
  const ofSubagent = machine.model.followInSubagent(SHOP.prompt, [edit, 'Written.'])
  await machine.chat(SHOP.prompt, [
    claude.mcp('note', { text: 'Handed over' }),
    { ...delegate, args: { ...delegate.args, isolation: 'worktree' } },
    claude.mcp('record', { title: 'Delegated' }),
  ])
  expect(ofSubagent.at(-1)).toContain(SHOP.brokenRule)
  expect(machine.project.read(JOURNAL)).toContain('Handed over')
  expect(git(worktreeOf(machine), 'status', '--porcelain')).toBe(`?? ${SHOP.file}\n`)
})

test('codex is told whom to ask when its sandbox keeps it from committing the memory', async () => {
  const machine = await connected(codex)
  const steps = [codex.mcp('record', { done: ['Looked around'] }), codex.shell('pk memory save')]
  expect((await machine.chat('Look around', steps)).at(-1)).toContain('ask the user to run this command')
})

test('codex, started in a subfolder, finds the project and is told what its sandbox leaves it', async () => {
  const machine = await connected(codex)
  // The scratch project lies in the temporary folder, which the sandbox would leave writable.
  const settings = ['exclude_slash_tmp', 'exclude_tmpdir_env_var'].map((key) => `sandbox_workspace_write.${key}=true`)
  const requests = machine.model.follow([
    codex.shell('pk search payment'),
    codex.shell('pk session note "From the sandbox"'),
    codex.mcp('record', { title: 'Recorded from a subfolder', done: ['Looked around'] }),
  ])
  const args = [...codex.headless('Look around', {}), ...settings.flatMap((setting) => ['-c', setting])]
  const { status, output } = await machine.start('codex', args, { cwd: join(machine.project.root, 'src') }).finished
  expect(status, output).toBe(0)
  expect(requests[1]).toContain('Retrying payment calls')
  expect(requests[2]).toContain('use its "note", "record" and "remember" tools')
  expect(machine.project.read(JOURNAL)).toContain('Looked around')
})
