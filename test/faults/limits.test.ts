import { expect, test } from 'vitest'
import { MAX_JSON_BYTES, MAX_NOTE_BYTES } from '../../src-main/base/limits'
import { asLines, HANDSHAKE } from '../faces/mcp/support'
import { note, profile, scratchProject, VAULT } from '../support/projects'
import { isFull, report } from './size'
import { pk, range, studioEngine } from './support'

const NOTE = `${VAULT}/rules/a.md`
const noteWith = (lines: string, body = '') => ({ [NOTE]: `---\nid: a\ntype: rule\n${lines}\n---\n${body}` })
const aliases = range(60).map((n) => `k${n + 1}: &a${n + 1} [*a${n}, *a${n}]`)
const huge = () => JSON.stringify({ title: 'x'.repeat(8 * MAX_JSON_BYTES) })
const search = (id: number, query: string) => ({
  id,
  method: 'tools/call',
  params: { name: 'search', arguments: { query } },
})
const nested = (depth: number) => '['.repeat(depth) + ']'.repeat(depth)
const newNote = (fields: string) => `{"incubatingNodes": [{"type": "rule", "title": "A", ${fields}}]}`

test.each([
  ['a note over 2 MiB', 'lint', () => ({ files: noteWith('', 'x'.repeat(MAX_NOTE_BYTES)) }), /a\.md.*2 MiB/s],
  ['front matter nested too deeply', 'lint', () => ({ files: noteWith(`k: ${nested(900_000)}`) }), /32 levels/],
  ['an alias bomb', 'lint', () => ({ files: noteWith(`k0: &a0 x\n${aliases.join('\n')}`) }), /100 .*aliases/],
  ['a JSON file of 64 MiB', 'crystallize in.json', () => ({ files: { 'in.json': huge() } }), /in\.json.*8 MiB/],
  ['standard input of 64 MiB', 'crystallize -', () => ({ input: huge() }), /Standard input.*8 MiB/],
  [
    'a new note over 2 MiB',
    'crystallize -',
    () => ({ input: newNote(`"body": "${'word '.repeat(1_500_000)}"`) }),
    /2 MiB/,
  ],
  ['a new note nested too deeply', 'crystallize -', () => ({ input: newNote(`"k": ${nested(40)}`) }), /32 levels/],
  ['JSON nested too deeply', 'crystallize -', () => ({ input: nested(4_000_000) }), /64 levels/],
  [
    'an MCP request of 64 MiB, and the server goes on',
    'mcp',
    () => ({
      input: asLines([
        ...HANDSHAKE,
        search(2, huge()),
        { params: JSON.parse(nested(99)), id: 'deep' },
        search(3, 'ferry'),
      ]),
    }),
    /^(?=.*"id":2,"error":[^\n]*8 MiB)(?=.*"id":"deep"[^\n]*64 levels)(?=.*Title of ferry)/s,
  ],
])('refuses %s', async (name, command, make, message) => {
  const { files, input } = make()
  const { root, snapshot } = scratchProject({ ...profile(), ...note('rule', 'ferry'), ...files })
  const before = snapshot()
  const { status, stdout, stderr } = await pk(root, command.split(' '), { input, preload: 'report-usage.cjs' })
  expect(stdout + stderr).toMatch(message)
  expect(status).toBe({ mcp: 0, lint: 1 }[command] ?? 2)
  expect(Object.keys(snapshot())).toEqual(Object.keys(before))
  const [used, megabytes, milliseconds] = /(\d+) MB, (\d+) ms/.exec(stderr)
  report(`Limits: ${name}: ${used}`)
  expect(Number(megabytes)).toBeLessThan(256)
  if (isFull) expect(Number(milliseconds)).toBeLessThan(1000)
})

test("refuses a request of the studio's over 8 MiB, and the engine goes on", async () => {
  const call = await studioEngine(scratchProject(note('rule', 'ferry')).root)
  await expect(call('search', { query: 'x'.repeat(MAX_JSON_BYTES) })).rejects.toThrow('8 MiB')
  expect((await call('search', { query: 'ferry' })).results).toHaveLength(1)
})
