import { join } from 'node:path'
import { beforeEach, expect, test, vi } from 'vitest'
import type { ClientId, HookKind } from '../../src-main/clients/clients'
import { callHook } from '../../src-main/faces/hooks/call'
import { readHookEvent } from '../../src-main/faces/hooks/payload'
import { typedText } from '../../src-main/faces/hooks/typed-text'
import { locateProject } from '../../src-main/project/locate'
import { findSessionFile, readSessionFiles } from '../../src-main/subjects/sessions/live/session-files'
import { withSources } from '../rules/support'
import { note } from '../support/projects'
import { CLOCK, RETRY, shopProject } from './support'

beforeEach(() => {
  vi.stubEnv('PK_OWNER_PID', String(process.ppid))
  vi.stubEnv('COPILOT_CLI', '')
  return () => vi.unstubAllEnvs()
})

const STRONG = 'skips redaction'
const FILE_NOTE = 'Floats lose cents'
const PROMPT_NOTE = 'twice as long'

/** Sends payloads through the face in this process, and resolves to the text for the model. */
function sender(root: string, client: ClientId, common: object = {}) {
  return async (kind: HookKind, fields: object = {}) => {
    const event = readHookEvent(client, kind, { cwd: root, session_id: 'chat', ...common, ...fields })
    const answer = event && (await callHook(locateProject(root), event, CLOCK))
    return answer?.context ?? answer?.ask ?? answer?.refusal ?? ''
  }
}

const readMoney = { tool_name: 'Read', tool_input: { file_path: 'src/money.js' } }

test.for([
  ['<task-notification>\n<status>done</status>\n</task-notification>', ''],
  ['<system_notification>\nAgent "a" is idle.\n</system_notification>\nGo on', 'Go on'],
  ['Переименуй кнопку\n<teammate-message from="a">Done</teammate-message>', 'Переименуй кнопку'],
  ['<hook_context>a</hook_context><hook_context>b</hook_context>\n\n重试付款', '重试付款'],
  ['<task-notification>\n<result>cut sh', ''],
  ['Why is <task-notification> kept?', 'Why is <task-notification> kept?'],
  ['<template>\n<div/>\n</template>', '<template>\n<div/>\n</template>'],
])('of %j a person typed %j', ([prompt = '', typed]) => {
  expect(typedText(prompt)).toBe(typed)
})

test("a notice and a subagent's task are not the request, and begin no turn", async () => {
  const shop = shopProject()
  const send = sender(shop.root, 'codex')
  await send('start')
  await send('prompt', { prompt: 'Rename the export button' })
  const before = findSessionFile(shop.root, 'chat')
  expect(await send('prompt', { prompt: `<task-notification>\n${RETRY}\n</task-notification>` })).toBe('')
  expect(await send('prompt', { prompt: RETRY, agent_id: 'child' })).toContain(PROMPT_NOTE)
  expect(findSessionFile(shop.root, 'chat')).toMatchObject({
    request: { text: 'Rename the export button' },
    hooks: { turnStarted: before?.hooks.turnStarted },
  })
})

test("a subagent of Copilot's subagent counts for the chat", async () => {
  const shop = shopProject({ 'src/a.js': '' })
  const send = sender(shop.root, 'copilot')
  await send('start')
  await send('subagent-start', { agentId: 'child', parentAgentId: 'chat' })
  const nested = { agentId: 'grandchild', parentAgentId: 'child' }
  expect(await send('subagent-start', { ...nested, session_id: 'unrelated' })).toContain(STRONG)
  const edit = { toolName: 'edit', toolArgs: { path: 'src/a.js' } }
  await send('after-tool', { ...nested, ...edit, session_id: 'grandchild' })
  expect(readSessionFiles(shop.root).sessionFiles).toMatchObject([{ id: 'chat', files: ['src/a.js'] }])
})

test.for([
  ['gemini', 'invoke_agent', 'generalist', true],
  ['gemini', 'invoke_agent', 'remote-reviewer', false],
  ['copilot', 'runSubagent', undefined, false],
] as const)(
  'what %s gets inside %s of %s is not held by the parent',
  async ([client, tool_name, agent_name, atStart]) => {
    const shop = shopProject()
    const send = sender(shop.root, client)
    const call = { tool_name, tool_input: { agent_name, prompt: 'Count the files in src' } }
    await send('start')
    for (let round = 0; round < 2; round++) {
      const opening = await send('before-tool', call)
      expect(await send('before-tool', call), 'a second hook for the same call').toBe('')
      const prompted = await send('prompt', { prompt: call.tool_input.prompt })
      const read = prompted + (await send('after-tool', readMoney))
      expect([opening.includes(STRONG), read.includes(STRONG), read.includes(FILE_NOTE)]).toEqual([
        atStart,
        !atStart,
        true,
      ])
      const prompt = `${call.tool_input.prompt}\n\n<hook_context>\n${opening}\n</hook_context>`
      await send('after-tool', { tool_name, tool_input: { agent_name, prompt } })
    }
    expect(await send('after-tool', readMoney)).toContain(FILE_NOTE)
    expect(findSessionFile(shop.root, 'chat')?.request).toBeNull()

    await send('before-tool', call)
    await send('prompt', { prompt: 'Never mind, I stopped it' })
    expect(await send('after-tool', readMoney), 'after a call that never ended').toBe('')
  },
)

test('each program and each type of subagent is sent the rules that it does not load', async () => {
  const shop = withSources({
    'CLAUDE.md': '- From claude.\n\n@docs/more.md\n',
    'docs/more.md': '- From import.\n',
    'GEMINI.md': '- From gemini.\n',
    '.claude/CLAUDE.md': '- From folder.\n',
  })
  const always = { always: true }
  await shop.curate({ 'From claude': always, 'From import': always, 'From gemini': always, 'From folder': always })
  let chats = 0
  const sent = async (client: ClientId, kind: HookKind, fields = {}) => {
    const text = await sender(shop.root, client)(kind, { session_id: `chat-${++chats}`, ...fields })
    return text.match(/(?<=> - From )\w+/g)?.sort()
  }
  const all = ['claude', 'folder', 'gemini', 'import']
  expect(await sent('claude', 'subagent-start', { agent_id: 'a', agent_type: 'general-purpose' })).toEqual(['gemini'])
  expect(await sent('claude', 'subagent-start', { agent_id: 'a', agent_type: 'Explore' })).toEqual(all)
  expect(await sent('copilot', 'subagent-start', { agentId: 'a', agentType: 'general-purpose' })).toEqual(['folder'])
  expect(await sent('copilot', 'subagent-start', { agentId: 'a', agentType: 'task' })).toEqual(all)

  const borrowed = { hook_event_name: 'SessionStart', timestamp: '2026-01-01' }
  expect(await sent('claude', 'start', borrowed), 'VS Code').toEqual(['gemini', 'import'])
  vi.stubEnv('COPILOT_CLI', '1')
  expect(await sent('claude', 'start', borrowed), 'the CLI').toEqual(['folder'])
})

test("Copilot gets everything once, in whatever order its hooks and Claude Code's run", async () => {
  const shop = shopProject()
  const [own, borrowed] = [sender(shop.root, 'copilot'), sender(shop.root, 'claude', { timestamp: '2026-01-01' })]
  const said = [
    await own('prompt', { prompt: RETRY }),
    await own('start', { source: 'new', initialPrompt: RETRY }),
    await borrowed('prompt', { prompt: RETRY }),
    await borrowed('start', { source: 'new', initial_prompt: RETRY }),
    await own('prompt', { prompt: RETRY }),
  ].join()
  expect([PROMPT_NOTE, STRONG, 'Your session'].map((words) => said.split(words).length - 1)).toEqual([1, 1, 1])
})

test("an attempt counts once, though Copilot skips Claude Code's hook after a refusal and runs it otherwise", async () => {
  const fields = { title: 'Use the generator', priority: 'strong', checks: [{ command: 'touch' }] }
  const shop = shopProject(note('rule', 'rule-no-touch', fields, '## Summary\n\nEmpty files break the build.'))
  const touch = { tool_name: 'Bash', tool_input: { command: 'touch a' } }
  const own = (kind: HookKind, timestamp: number) => sender(shop.root, 'copilot', touch)(kind, { timestamp })
  const borrowed = (kind: HookKind, time: number) =>
    sender(shop.root, 'claude', touch)(kind, { timestamp: new Date(time).toISOString() })

  expect(await own('before-tool', 1)).toContain('pk refused')
  expect(await borrowed('before-tool', 1), 'in a client that runs both').toContain('pk refused')
  expect(await own('before-tool', 2)).toContain('pk refused')
  expect(await own('before-tool', 3)).toContain('let this command through')
  expect(await borrowed('before-tool', 3)).toBe('')
  expect(await own('after-tool', 4)).toContain('just broken')
  expect(await borrowed('after-tool', 4)).toBe('')
})

test('a fork gets a brief with its own id, and only the rules that its parent lacked', async () => {
  const shop = shopProject()
  const send = sender(shop.root, 'claude')
  await send('start')
  await send('prompt', { prompt: RETRY })
  const opening = await send('start', { session_id: 'fork', source: 'fork' })
  expect(opening).toContain('Your session: fork')
  expect(opening).not.toContain(STRONG)
  expect(await send('prompt', { session_id: 'fork', prompt: RETRY })).toBe('')

  vi.stubEnv('PK_OWNER_PID', String(process.pid))
  expect(await send('start', { session_id: 'far', source: 'fork' }), 'in another process').toContain(STRONG)
})

test('what a failed command wrote is checked', async () => {
  const shop = shopProject()
  const send = sender(shop.root, 'claude')
  shop.write({ 'src/made.js': 'console.log(1)\n' })
  const failed = { tool_name: 'Bash', tool_input: { command: `gen > ${join('src', 'made.js')}` }, error: 'Exit code 1' }
  expect(await send('tool-failed', failed)).toContain('src/made.js:1 breaks rule-no-console')
})

test('nothing counts as given where the client would drop it', async () => {
  const fields = { title: 'Releases', priority: 'strong', applies_when: { commands: ['npm publish'] } }
  const shop = shopProject(note('rule', 'rule-release', fields, '## Summary\n\nOnly CI publishes.'))
  vi.stubEnv('PK_ENFORCE', '0')
  const publish = { tool_name: 'Bash', tool_input: { command: 'npm publish' } }
  expect(await sender(shop.root, 'gemini')('before-tool', publish)).toBe('')
  expect(await sender(shop.root, 'claude', { cursor_version: '3' })('subagent-start', { agent_id: 'a' })).toBe('')
  expect(findSessionFile(shop.root, 'chat')?.delivered ?? []).toEqual([])
  expect(await sender(shop.root, 'claude')('before-tool', publish)).toContain('Only CI publishes')
})
