import { execFile } from 'node:child_process'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { promisify } from 'node:util'
import { expect, onTestFinished, test, vi } from 'vitest'
import { connect, serverEnv } from '../faces/mcp/support'
import { chatIn, contextOf, shopProject } from '../hooks/support'
import { commitAll, git } from '../support/git'
import { JOURNAL, PK_BIN, runPk, snapshot } from '../support/projects'

const SESSIONS = [
  { id: 'refunds', branch: 'main', client: 'claude', via: 'mcp', task: { goal: 'Ship refunds' } },
  { id: 'card', branch: 'pay/card', client: 'claude', via: 'mcp', task: { goal: 'Pay by card', status: 'blocked' } },
  { id: 'card-tests', branch: 'pay/card', client: 'codex', via: 'cli', task: { checks: 'Card suite' } },
  { id: 'search', branch: 'поиск', client: 'gemini', via: 'cli', task: { goal: 'Find trips' } },
] as const
const SIDE_BRANCHES = ['pay/card', 'поиск']

const run = promisify(execFile)
const pkIn = (cwd: string, ...args: string[]) => run(process.execPath, [PK_BIN, ...args], { cwd, env: serverEnv() })

/** Git's hook and merge driver look for `pk` on the PATH. */
function putPkOnPath(folder: string): void {
  mkdirSync(folder)
  writeFileSync(join(folder, 'pk'), `#!/bin/sh\nexec '${process.execPath}' '${PK_BIN}' "$@"\n`, { mode: 0o755 })
  vi.stubEnv('PATH', `${folder}${delimiter}${process.env.PATH ?? ''}`)
  onTestFinished(() => void vi.unstubAllEnvs())
}

async function begin(root: string, { id, client, via, task }: (typeof SESSIONS)[number]) {
  const chat = chatIn(root, client, id)
  const [server] = await Promise.all([via === 'mcp' ? connect(root) : undefined, chat.start()])
  const [text, next] = [`Step of ${id}.`, `After ${id}.`]
  writeFileSync(join(root, 'src', `${id}.js`), `export const name = '${id}'\n`)
  await Promise.all([
    chat.edit(`${id}.js`),
    server ? server.text('note', { text, sessionId: id }) : pkIn(root, 'session', 'note', '--id', id, text),
  ])
  const input = {
    sessionId: id,
    next,
    task,
    questions: [`Who reviews ${id}?`],
    decisions: [{ title: `Choice of ${id}.`, decision: 'It is simpler.' }],
    adoptedNodeIds: ['practice-retry'],
    // Agents on different branches can learn the same lesson.
    incubatingNodes: [{ type: 'rule', title: 'Name the currency', summary: `Learnt in ${id}.` }],
  }
  const file = join(dirname(root), `${id}.json`)
  writeFileSync(file, JSON.stringify(input))
  return async () => {
    await (server ? server.text('record', input) : pkIn(root, 'session', 'end', '--agent', '--input', file))
    await chat.end()
  }
}

const recordedIn = (root: string) => {
  const all = Object.values(snapshot(root)).join('\n')
  const marks = (id: string) => [`Step of ${id}.`, `After ${id}.`, `Choice of ${id}.`, `reviews ${id}?`, `src/${id}.js`]
  const found = (has: 'some' | 'every') =>
    SESSIONS.flatMap(({ id }) => (marks(id)[has]((mark) => all.includes(mark)) ? id : []))
  expect(found('some')).toEqual(found('every'))
  return found('every')
}

test('four sessions at once in three worktrees record on their own branches, which merge with no conflict', async () => {
  const { root } = shopProject()
  const beside = (name: string) => join(dirname(root), name.replace('/', '-'))
  const folderOf = (branch: string) => (branch === 'main' ? root : beside(branch))
  for (const branch of SIDE_BRANCHES) git(root, 'worktree', 'add', '-b', branch, folderOf(branch))

  const endings = await Promise.all(SESSIONS.map((session) => begin(folderOf(session.branch), session)))
  await Promise.all(endings.map((end) => end()))
  for (const branch of ['main', ...SIDE_BRANCHES]) {
    commitAll(folderOf(branch), `Work on ${branch}`)
    expect(recordedIn(folderOf(branch))).toEqual(SESSIONS.flatMap((one) => (one.branch === branch ? one.id : [])))
  }
  const brief = contextOf(await chatIn(folderOf('поиск'), 'claude', 'later').start())
  expect(brief).toMatch(/Status: in-progress.*\n- Goal: Find trips\n- Next step: After search/)
  expect(brief).toContain('- pay/card (blocked) — Pay by card')

  // A hosting service has no driver. It merges one branch after the other, and main may be folded in between.
  const host = beside('host')
  git(root, 'clone', '--quiet', root, host)
  git(host, 'merge', '--no-ff', '--no-edit', 'origin/поиск')
  await pkIn(host, 'memory', 'rotate')
  commitAll(host, 'Fold')
  git(host, 'merge', '--squash', 'origin/pay/card')
  commitAll(host, 'Squash')

  putPkOnPath(beside('bin'))
  await pkIn(root, 'install', 'git')
  for (const branch of SIDE_BRANCHES) git(root, 'merge', '--no-edit', branch)

  for (const merged of [host, root]) {
    await pkIn(merged, 'memory', 'rotate')
    expect(recordedIn(merged)).toEqual(SESSIONS.map(({ id }) => id))
    expect(readFileSync(join(merged, JOURNAL), 'utf8').match(/pk:session /g)).toHaveLength(SESSIONS.length)
    const { task, otherTasks } = runPk(['session', 'brief', '--json'], { cwd: merged }).json()
    expect(task).toEqual({ status: 'in-progress', goal: 'Ship refunds', next: 'After refunds.' })
    expect(otherTasks.map(({ branch }) => branch).sort()).toEqual(SIDE_BRANCHES)
  }
}, 180_000)
