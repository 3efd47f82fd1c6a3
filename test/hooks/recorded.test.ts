import { readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { expect, test } from 'vitest'
import { hookKindOf } from '../../src-main/clients/clients'
import { readHookEvent } from '../../src-main/faces/hooks/payload'
import { findSessionFile } from '../../src-main/subjects/sessions/live/session-files'
import { CHECKOUT, note } from '../support/projects'
import { contextOf, requestIn, RETRY, runHook, shopProject } from './support'

/** What the real client sent, as `npm run test:clients` recorded it. */
function payloadsOf(client: string, root: string) {
  const text = readFileSync(join(CHECKOUT, `test/fixtures/hook-payloads/${client}.jsonl`), 'utf8')
  const lines = text.replaceAll('{root}', JSON.stringify(root).slice(1, -1)).trim().split('\n')
  return lines.map((line) => JSON.parse(line))
}

const RECORDED = ['claude', 'codex', 'gemini', 'copilot'] as const

test.for(RECORDED)('a chat recorded from %s', async (client) => {
  const fields = { title: 'Attempts are capped', source_evidence: ['src/retry.js'] }
  const shop = shopProject(note('practice', 'practice-cap', fields, '## Summary\n\nThe bank blocks a fourth.'))
  const payloads = payloadsOf(client, shop.root)
  const answers = []
  for (const payload of payloads) {
    const event = payload.hook_event_name ?? payload.recorded_event
    const kind = hookKindOf(client, event)
    if (kind === 'after-tool') shop.write({ 'src/retry.js': 'console.log(1)\n', 'src/a.js': '', 'src/b.js': '' })
    const { status, stdout, stderr } = await runHook([client, event], JSON.stringify(payload))
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' })
    answers.push({ kind, answer: stdout ? JSON.parse(stdout) : undefined })
  }

  const id = payloads[0].session_id ?? payloads[0].sessionId
  const spoken = answers.filter(({ answer }) => answer)
  expect(spoken.map(({ kind }) => kind)).toEqual(['start', 'prompt', 'after-tool', 'turn-end', 'turn-end'])
  const [started, prompted, created, stopped, leftBroken] = spoken.map(({ answer }) => answer)
  expect(contextOf(started)).toContain(`Your session: ${id}`)
  expect(contextOf(prompted)).toContain('twice as long')
  expect(contextOf(created)).toMatch(/src\/retry.js:1 breaks rule-no-console.*blocks a fourth/s)
  expect(stopped).toEqual(requestIn(client, expect.stringContaining(`--id ${id}`)))
  expect(leftBroken).toEqual({ systemMessage: expect.stringContaining('rule-no-console') })
  expect(findSessionFile(shop.root, id)).toMatchObject({
    agent: client,
    request: { text: RETRY },
    files: ['src/retry.js', 'src/a.js', 'src/b.js'],
    closed: expect.any(String),
  })
})

test.for(RECORDED)('the tool calls recorded from %s read the same', (client) => {
  const root = resolve('/shop')
  const path = join(root, 'src/retry.js')
  const calls = payloadsOf(client, root).flatMap((payload) => {
    const kind = hookKindOf(client, payload.hook_event_name ?? payload.recorded_event)
    return kind === 'after-tool' ? [readHookEvent(client, kind, payload)?.tool] : []
  })
  expect(calls).toMatchObject([
    { edits: [{ path, kind: 'write', text: 'export const tries = 1\n' }] },
    { edits: [{ path, replacements: [{ from: 'export const tries = 1', to: 'export const tries = 3' }] }] },
    client === 'codex' ? { shell: { command: 'cat src/retry.js' } } : { reads: [path] },
    { edits: [], shell: { command: 'touch src/empty.js', cwd: root } },
  ])
})
