import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { version } from '../../package.json'
import { commands } from '../../src-main/faces/cli/commands'
import { connect } from '../faces/mcp/support'
import { PK_BIN } from '../support/projects'
import { serveProcess } from '../support/serve-process'
import { inputsOf, keysOf, usageFactsOf } from './facts'
import { RELEASES, whatIsRead } from './releases'
import { walkThroughCommands } from './walk'

const PROMISES = join(import.meta.dirname, 'promises.txt')
/** These own their standard output, or open a window. */
const FACES = ['hook', 'mcp', 'serve', 'studio']

async function routeFacts(root: string) {
  const server = await serveProcess([PK_BIN, 'serve', '0', '--json'], { cwd: root })
  const { origin, search } = new URL(server.url)
  const post = (route: string, body: object) =>
    fetch(`${origin}/api/governance/${route}${search}`, { method: 'POST', body: JSON.stringify(body) })
  const answers = {
    'GET /graph/graph-data.json': await fetch(`${origin}/graph/graph-data.json${search}`),
    'POST verify': await post('verify', { nodeId: 'rule-fetch', verifiedAt: '2026-01-10', reason: 'Read it' }),
    'POST archive': await post('archive', { nodeId: 'rule-fetch' }),
    'POST reject': await post('reject', { nodeId: 'context-结账' }),
    'POST link-duplicate': await post('link-duplicate', { nodeId: 'option-queue', duplicateOf: 'option-table' }),
    'POST failure': await post('reject', {}),
  }
  const facts = []
  for (const [name, answer] of Object.entries(answers)) {
    facts.push(...keysOf(await answer.json(), `http ${name} ${answer.status} `))
  }
  await server.stop()
  return [...facts, ...keysOf(JSON.parse(server.printed.stdout), 'json serve ')]
}

// `npm run record:release` adds what is new. A line is never taken out: programs depend on it.
test('every released command, flag, JSON key, tool and route is still there', { timeout: 300_000 }, async () => {
  const { root, answers } = walkThroughCommands()
  const walked = new Set([...FACES, ...answers.map(({ command }) => command)])
  expect(commands.map(({ name }) => name).filter((name) => !walked.has(name))).toEqual([])

  const isRecording = process.env.npm_lifecycle_event === 'record:release'
  const release = join(RELEASES, version)
  if (isRecording && !existsSync(release)) {
    const isStored = (path: string) => !/(?:\.git|\.pk-local[\\/](?!sessions(?:$|[\\/])).+|graph|_views)$/.test(path)
    cpSync(root, join(release, 'project'), { recursive: true, filter: isStored })
    writeFileSync(
      join(release, 'read.json'),
      `${JSON.stringify(await whatIsRead(join(release, 'project')), null, 1)}\n`,
    )
  }

  const { tools } = await (await connect(root, { args: ['--all-tools'] })).client.listTools()
  const facts = new Set([
    ...(await Promise.all(commands.map(usageFactsOf))).flat(),
    ...answers.flatMap(({ command, json }) => keysOf(json, `json ${command} `)),
    ...tools.flatMap(inputsOf),
    ...(await routeFacts(root)),
  ])
  const promised = readFileSync(PROMISES, 'utf8').split('\n').filter(Boolean)
  expect(promised.filter((fact) => !facts.has(fact))).toEqual([])
  if (!isRecording) return
  const typed = new Set([...facts].flatMap((fact) => /^(.*): \w+$/.exec(fact)?.[1] ?? []))
  const added = [...facts].filter((fact) => !typed.has(fact))
  writeFileSync(PROMISES, `${[...new Set([...promised, ...added])].sort().join('\n')}\n`)
})
