import { expect, test } from 'vitest'
import { O200K_TOKENS } from '../../../src-main/base/tokens'
import { asMeant } from '../../../src-main/faces/mcp/as-meant'
import { wholeSchema } from '../../../src-main/faces/mcp/schema'
import { operations } from '../../../src-main/operations/table'
import { findSessionFile } from '../../../src-main/subjects/sessions/live/session-files'
import { profile, scratchProject } from '../../support/projects'
import { connect } from './support'

const decision = { title: '{"a":1}', decision: '42' }

test.each([
  ['preflight', { task: '["a"]', files: '["src/a.ts"]' }, { task: '["a"]', files: ['src/a.ts'] }],
  ['preflight', { files: '[id].tsx' }, { files: ['[id].tsx'] }],
  ['preflight', { files: '2024' }, { files: ['2024'] }],
  ['search', { query: '404', limit: '3' }, { query: '404', limit: 3 }],
  ['search', { limit: 'many' }, { limit: 'many' }],
  ['remember', { strong: 'False', paths: '["a"]', code: '[0]' }, { strong: false, paths: ['a'], code: '[0]' }],
  ['remember', { examples: '{"bad":"[\\"x\\"]"}' }, { examples: { bad: ['x'] } }],
  ['sessionEnd', { decisions: decision, done: 'null' }, { decisions: [decision], done: 'null' }],
  ['sessionEnd', { decisions: JSON.stringify(decision) }, { decisions: [decision] }],
  ['sessionEnd', { questions: '{"add":"Why?"}' }, { questions: { add: ['Why?'] } }],
  [
    'sessionEnd',
    { incubatingNodes: ['{"base_score":"70","keywords":"[\\"a\\"]"}'] },
    { incubatingNodes: [{ base_score: 70, keywords: ['a'] }] },
  ],
])('%s understands %j', (name, given, meant) => {
  expect(asMeant(given, wholeSchema(operations[name].input()))).toEqual(meant)
})

test.each([[[]], [['--read-only']]])('with %j, a chat pays at most 700 tokens and every tool answers', async (args) => {
  const { root } = scratchProject({ ...profile(), 'AGENTS.md': '- Never log card numbers.\n' })
  const { client, text } = await connect(root, { args, env: { CLAUDE_CODE_SESSION_ID: 'chat-1' } })
  const list = await client.listTools()
  expect(list.tools.map(({ name }) => name)).toContain('preflight')
  expect(O200K_TOKENS.of(JSON.stringify(list) + client.getInstructions())).toBeLessThanOrEqual(700)

  const [id] = /passage-\w+/.exec(await text('show', { id: 'AGENTS.md:1' }))!
  expect(await text('search', { query: 'card', limit: '2', page: '1' })).toContain('card numbers')
  expect(findSessionFile(root, 'chat-1')?.delivered).toEqual(args.length > 0 ? undefined : [id])
})
