import * as fc from 'fast-check'
import { parse } from 'jsonc-parser'
import { expect, test } from 'vitest'
import { hooksPart, mcpPart } from '../../src-main/subjects/connect/client-parts'
import { managedBlock } from '../../src-main/subjects/connect/managed-block'

const block = managedBlock('A.md', { begin: '<!-- b -->', end: '<!-- e -->', body: 'ours' })
const server = mcpPart('mcp.json', 'cursor')
const hooks = hooksPart('settings.json', 'claude')

test('a block comes out of any text as it went in', async () => {
  const lines = fc.array(fc.constantFrom('', '# Title', '文字', '  '), { minLength: 1 })
  const texts = fc.tuple(lines, fc.constantFrom('\n', '\r\n')).map(([all, eol]) => all.join(eol))
  const property = fc.property(texts.filter(Boolean), (text) => {
    const added = block.add(text)
    expect([added.startsWith(text), block.add(added), block.remove(added)]).toEqual([true, added, text])
  })
  await fc.assert(property, { seed: 1, numRuns: 300 })
})

test('entries come out of JSON with any spacing and comments as they went in', async () => {
  const gap = fc.constantFrom('', ' ', '\n  ', '\n\t', ' // why, } \n', '/* a, b */', '\n  // note\n  ')
  const comma = fc.constantFrom('', ',')
  const object = (...members: fc.Arbitrary<string>[]) =>
    fc
      .tuple(gap, fc.tuple(...members.map((member) => fc.tuple(gap, member, gap))), comma, gap)
      .map(([first, all, last, end]) => `{${first}${all.map((parts) => parts.join('')).join(',')}${last}${end}}`)
  const other = fc.constant('"other": {"n": 1.10}')
  const named = (key: string, value: fc.Arbitrary<string>) => value.map((text) => `"${key}": ${text}`)
  const stop = named(
    'Stop',
    gap.map((space) => `[{"hooks": []}${space}]`),
  )
  const texts = fc.oneof(object(other), object(named('mcpServers', object(other)), named('hooks', object(stop)), other))
  const property = fc.property(texts, (text) => {
    const added = hooks.add(server.add(text))
    const errors: never[] = []
    const value = parse(added, errors, { allowTrailingComma: true })
    expect([errors, value.other, value.mcpServers.pk.command]).toEqual([[], { n: 1.1 }, 'pk'])
    expect(hooks.add(server.add(added))).toBe(added)
    expect(server.remove(hooks.remove(added) ?? '')).toBe(text)
  })
  await fc.assert(property, { seed: 2, numRuns: 300 })
})

test('an entry that is no longer the last goes, and its neighbours stay', () => {
  const text = '{"mcpServers": {\n  // mine\n  "pk": {"args": ["mcp"], "command": "pk"},\n  "b": {} // b\n}}'
  expect(server.remove(text)).toBe('{"mcpServers": {\n  // mine\n  "b": {} // b\n}}')
})

test('a table that the user extended stays, and so do tables added after ours', () => {
  const table = mcpPart('config.toml', 'codex')
  const added = table.add('model = "a" # mine\n')
  expect(table.remove(`${added}\n[later]\nb = 1\n`)).toBe('model = "a" # mine\n\n[later]\nb = 1\n')
  expect(table.remove(`${added}cwd = "."\n`)).toBe(`${added}cwd = "."\n`)
})
