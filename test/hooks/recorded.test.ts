import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { findSessionFile } from '../../src-main/subjects/sessions/live/session-files'
import { CHECKOUT, note } from '../support/projects'
import { contextOf, RETRY, runHook, shopProject } from './support'

/** What the real client sent, as `npm run test:clients` recorded it. */
function payloadsOf(client: string, root: string) {
  const text = readFileSync(join(CHECKOUT, `test/fixtures/hook-payloads/${client}.jsonl`), 'utf8')
  const lines = text.replaceAll('{root}', JSON.stringify(root).slice(1, -1)).trim().split('\n')
  return lines.map((line) => JSON.parse(line))
}

test.for(['claude', 'codex', 'gemini'])('a chat recorded from %s', async (client) => {
  const fields = { title: 'Attempts are capped', source_evidence: ['src/retry.js'] }
  const shop = shopProject(note('practice', 'practice-cap', fields, '## Summary\n\nThe bank blocks a fourth.'))
  const payloads = payloadsOf(client, shop.root)
  const answers = []
  for (const payload of payloads) {
    if (payload.tool_name) shop.write({ 'src/retry.js': 'console.log(1)\n', 'src/a.js': '', 'src/b.js': '' })
    const { status, stdout, stderr } = await runHook([client, payload.hook_event_name], JSON.stringify(payload))
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' })
    answers.push(stdout ? JSON.parse(stdout) : undefined)
  }

  const id = payloads[0].session_id
  const [started, prompted, created, changed, stopped, ...rest] = answers
  expect(contextOf(started)).toContain(`Your session: ${id}`)
  expect(contextOf(prompted)).toContain('twice as long')
  expect(contextOf(created)).toMatch(/src\/retry.js:1 breaks rule-no-console.*blocks a fourth/s)
  expect(changed).toBeUndefined()
  expect(stopped).toEqual({ decision: 'block', reason: expect.stringContaining(`--id ${id}`) })
  expect(rest.filter(Boolean)).toEqual([])
  expect(findSessionFile(shop.root, id)).toMatchObject({
    agent: client,
    request: { text: RETRY },
    files: ['src/retry.js', 'src/a.js', 'src/b.js'],
    closed: expect.any(String),
  })
})
