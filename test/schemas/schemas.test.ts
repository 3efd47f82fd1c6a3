import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { connect } from '../faces/mcp/support'
import { note, profile, scratchProject, VAULT, type Files } from '../support/projects'

const schema = (type: string, value: object | string) => ({
  [`${VAULT}/schemas/${type}.json`]: typeof value === 'string' ? value : JSON.stringify(value, null, 2),
})
const BOOK = `${VAULT}/runbooks/book.md`
/** The lines start at line 5. */
const book = (lines: string) => ({
  [BOOK]: `---\nid: book\ntype: runbook\ntitle: Book\n${lines}\n---\nRestart the relay, and watch the queue until it is empty.\n`,
})
const RUNBOOK = {
  title: 'Runbook',
  description: 'What to do when something fails.',
  required: ['severity'],
  properties: {
    severity: { enum: ['page', 'ticket'] },
    upholds: { type: 'array', items: { 'x-relation': 'rule' } },
    leadRule: { 'x-relation': true },
    version: { type: 'string', pattern: '^\\d+\\.\\d+$' },
    minutes: { type: 'integer', minimum: 1, default: 15 },
    drilled: { type: 'string', format: 'date' },
  },
}

function vault(...files: Files[]) {
  const scratch = scratchProject(Object.assign({}, profile(), note('rule', 'once'), ...files))
  const issues = async (code = /^schema-/) =>
    (await scratch.call('lint', {})).issues.filter((one) => code.test(one.code))
  return { ...scratch, issues }
}

describe('lint', () => {
  test.each([
    ['minutes: 5', 3, 'The field "severity" is required.'],
    ['severity:', 5, 'The field "severity" is required.'],
    ['severity: low', 5, '"severity" cannot be "low": use page, ticket.'],
    ['severity: page\nminutes: soon', 6, 'its type must be integer.'],
    ['severity: page\nminutes: 0', 6, 'breaks the rule "minimum".'],
    ['severity: page\nversion: one', 6, 'it must match "^\\d+\\.\\d+$".'],
    ['severity: page\ndrilled: 2026-02-30', 6, 'its format must be YYYY-MM-DD.'],
  ])('%j is one error, with its line', async (lines, line, said) => {
    expect(await vault(schema('runbook', RUNBOOK), book(lines)).issues()).toMatchObject([
      { code: 'schema-violation', severity: 'error', file: BOOK, line, message: expect.stringContaining(said) },
    ])
  })

  test('values are read as the schema types them, with a BOM and CRLF too', async () => {
    const text = book('Severity: page\nversion: 1.10\nminutes: "20"\nupholds: [[once]]')[BOOK]
    const { issues, call } = vault(schema('runbook', `\uFEFF${JSON.stringify(RUNBOOK)}\r\n`), {
      [BOOK]: `\uFEFF${text.replaceAll('\n', '\r\n')}`,
    })
    expect((await issues(/./)).filter(({ file }) => file === BOOK)).toEqual([])
    const { fields } = await call('show', { id: 'book' })
    expect(fields).toEqual({ severity: 'page', version: '1.10', minutes: 20, upholds: ['once'] })
  })

  test("a closed schema allows pk's fields, and can require and narrow them", async () => {
    const closed = {
      additionalProperties: false,
      required: ['owner'],
      properties: { owner: { enum: ['ops'] }, teams: { type: 'array', items: { $ref: '#/$defs/team' } } },
      patternProperties: { '^x_': { type: 'number' } },
      $defs: { team: { anyOf: [{ const: 'a' }, { const: 'b' }] } },
    }
    const lines = 'owner: me\nkeywords: [k]\nteams:\n  - a\n  - c\nx_one: 1\nx_two: two\nstray: 1'
    const found = await vault(schema('runbook', closed), book(lines)).issues()
    expect(found.map(({ field, line }) => [field, line])).toEqual([
      ['owner', 5],
      ['teams', 9],
      ['x_two', 11],
      ['stray', 12],
    ])
  })

  test('a schema that comes, changes or goes takes effect on notes that did not change', async () => {
    const { issues, write, call, root } = vault(book('severity: low'), { [`${VAULT}/runbooks/plain.md`]: 'Text.' })
    const ids = async () => (await call('outline', {})).items.map(({ id }) => id)
    const expectNoSchema = async () => {
      expect(await issues()).toMatchObject([{ code: 'schema-missing', file: BOOK, line: 3 }])
      expect(await ids()).not.toContain('plain')
      expect(JSON.stringify(await call('search', { query: 'relay' }))).toContain('runbooks/book.md')
      expect(await call('show', { id: 'book' })).toMatchObject({ broken: false, node: { type: 'runbook' } })
    }
    await expectNoSchema()
    write(schema('runbook', RUNBOOK))
    expect(await ids()).toEqual(expect.arrayContaining(['book', 'plain']))
    expect(await issues()).toMatchObject([{ code: 'schema-violation' }])
    write(schema('runbook', { properties: { severity: { enum: ['low'] } } }))
    expect(await issues()).toEqual([])
    rmSync(join(root, VAULT, 'schemas'), { recursive: true })
    await expectNoSchema()
  })

  test("a folder of the user's own is left alone", async () => {
    const draft = Object.values(note('rule', 'draft', { priority: 'strong' }))[0]
    const pages = { 'drafts/draft.md': draft, 'drafts/plain.md': 'Text.', 'drafts/bytes.md': Buffer.of(0xff, 0, 1) }
    const { call, write, commit, root } = vault()
    const answers = async () => [(await call('lint', {})).issues, await call('outline', {})]
    const before = await answers()
    write(Object.fromEntries(Object.entries(pages).map(([path, text]) => [`${VAULT}/${path}`, text])))
    expect(await answers()).toEqual(before)
    expect(await call('checkNote', { path: `${VAULT}/drafts/draft.md`, text: String(draft) })).toEqual({ issues: [] })
    commit()
    rmSync(join(root, VAULT, 'drafts'), { recursive: true })
    expect(await call('review', { since: 'HEAD' })).toMatchObject({ branch: { changes: [] } })
  })

  test("numbers and dates are read as in pk's own fields, and never with other digits", async () => {
    const shown = async (lines: string) =>
      (await vault(schema('runbook', RUNBOOK), book(lines)).call('show', { id: 'book' })).fields
    expect(await shown('minutes: ２０\ndrilled: 12 ноября 2026')).toEqual({ minutes: 20, drilled: '2026-11-12' })
    const unread = { minutes: '12345678901234567891', drilled: '01/02/2026' }
    expect(await shown(`minutes: ${unread.minutes}\ndrilled: ${unread.drilled}`)).toEqual(unread)
  })

  test('remember writes a rule that lacks a required field, and says so', async () => {
    const { call } = vault(schema('rule', { required: ['team'] }))
    const { outcome, warnings } = await call('remember', { text: 'Keep prices in cents.', code: 'price' })
    expect([outcome, warnings.join()]).toEqual(['approved', expect.stringContaining('The field "team" is required.')])
  })
})

describe('a schema is data', () => {
  const doubling = Object.fromEntries(
    Array.from({ length: 60 }, (_, n) => [n, { allOf: [1, 2].map(() => ({ $ref: `#/$defs/${n + 1}` })) }]),
  )
  test.each([
    ['not JSON', '{\n"title": }', 2],
    ['no object', '[]', 1],
    ['a key that a merge left twice', '{"required": ["b"],\n"required": []}', 2],
    ['a misspelt type', { properties: { a: { type: 'text' } } }, 4],
    ['a reference to another file', { properties: { a: { $ref: 'other.json' } } }, 4],
    ['a pattern that refers back', { properties: { a: { pattern: '(a)\\1' } } }, 4],
    ['a reference to itself', { $ref: '#' }, 1],
    ['a loop that only a value meets', { properties: { a: { $ref: '#/properties/a' } } }, 1],
    ['references that double', { properties: { a: { $ref: '#/$defs/0' } }, $defs: { ...doubling, 60: {} } }, 1],
  ])('%s is one finding, and the notes still open', async (_, written, line) => {
    const { issues, call } = vault(schema('runbook', written), book('a: x'), note('runbook', 'other', { a: 'y' }))
    expect(await issues()).toMatchObject([{ code: 'schema-invalid', file: `${VAULT}/schemas/runbook.json`, line }])
    expect(await call('show', { id: 'book' })).toMatchObject({ broken: false, node: { type: 'runbook' } })
    expect((await call('noteForm', { path: BOOK })).values.title).toBe('Book')
  })

  test('patterns that would backtrack for years give their answer', async () => {
    const slow = '^(a+)+$'
    const long = `${'a'.repeat(200)}!`
    const written = {
      properties: { a: { pattern: slow }, site: { format: 'url' } },
      patternProperties: { [slow]: true },
      dependencies: { type: { properties: { b: { pattern: slow } } } },
    }
    const { issues } = vault(schema('runbook', written), book(`a: ${long}\n${long}: 1\nb: ${long}\nsite: ${long}`))
    expect((await issues()).map(({ field }) => field)).toEqual(expect.arrayContaining(['a', 'b', 'site']))
  })

  test('a schema may describe a tree', async () => {
    const step = { type: 'object', required: ['do'], properties: { next: { $ref: '#/properties/step' } } }
    const { issues } = vault(schema('runbook', { properties: { step } }), book('step:\n  do: a\n  next:\n    say: b'))
    expect(await issues()).toMatchObject([{ line: 5, message: expect.stringContaining('"step.next.do" is required') }])
  })

  test.each(['template', 'rules'])("%s is a name of pk's own, and makes no type", async (name) => {
    const { issues, call } = vault(schema(name, {}), { [`${VAULT}/templates/rule-template.md`]: 'Text' })
    expect(await issues()).toMatchObject([{ code: 'schema-invalid' }])
    expect((await call('outline', {})).items).toHaveLength(2)
  })
})

describe('a relation', () => {
  const lines = (id: string) => `severity: page\nupholds:\n  - ${id} # once\nleadRule: "[[${id}]]"\nremark: once`

  test('gives backlinks and edges, and follows a rename', async () => {
    const { call, read } = vault(schema('runbook', RUNBOOK), book(lines('once')))
    const { items } = await call('backlinks', { path: `${VAULT}/rules/once.md` })
    expect(items).toMatchObject([{ id: 'book', via: ['upholds', 'leadRule'], line: 7 }])
    expect((await call('show', { id: 'once' })).node).toMatchObject({ neighbor_ids: ['book'] })
    expect((await call('drawing', {})).edges.map((edge) => edge[2])).toContain('relates_to')
    await call('rename', { id: 'once', newId: 'twice' })
    expect(read(BOOK)).toBe(book(lines('twice'))[BOOK])
  })

  test('is linted when it leads nowhere or to another type', async () => {
    const { issues } = vault(
      schema('runbook', RUNBOOK),
      book('severity: page\nupholds:\n  - onse\n  - project-current'),
    )
    expect(await issues(/relation/)).toMatchObject([
      { code: 'dangling-relation', line: 7, fix: { title: 'Change to once' } },
      { code: 'wrong-relation-type', line: 8 },
    ])
  })
})

test("search finds a team's note by the value of a field", async () => {
  const { call } = vault(schema('runbook', RUNBOOK), book('severity: ticket'))
  expect((await call('search', { query: 'ticket' })).results).toMatchObject([{ id: 'book', type: 'runbook' }])
})

test("a new note has the vault's template, the given values and the defaults", async () => {
  const template = { [`${VAULT}/templates/runbook-template.md`]: '---\nmaturity: incubating\n---\n\n## Steps\n' }
  const { call, read, issues } = vault(schema('runbook', RUNBOOK), template)
  const { path } = await call('createNote', { type: 'runbook', title: 'Queue', fields: { severity: 'page' } })
  expect(path).toBe(`${VAULT}/runbooks/runbook-queue.md`)
  expect(read(path)).toMatch(/type: runbook\n[^]*severity: page\nminutes: 15\n---\n\n## Steps/)
  expect(await issues(/^schema-|directory/)).toEqual([])
  await expect(call('createNote', { type: '../x', title: 'Queue' })).rejects.toThrow('is not one of')
})

describe('adding to a schema', () => {
  const PATH = `${VAULT}/schemas/rule.json`
  const written = (property = '', required = '') =>
    `\uFEFF{\r\n\t"required":["owner"${required}] ,\r\n\t"properties": {\r\n\t\t"a" : {"minimum": 1.0}${property}\r\n\t}\r\n}`

  test('counts the notes that would fail, only inserts, and is undone as one change', async () => {
    const rules = [note('rule', 'b', { owner: 'x' }), note('rule', 'c', { owner: 'x', tier: 2 })]
    const { call, read, issues } = vault({ [PATH]: written() }, ...rules)
    const added = await call('addField', { type: 'rule', name: 'tier', kind: 'number', required: true })
    expect(added).toMatchObject({ total: 3, failing: 2, newlyFailing: 1 })
    expect(new Set((await issues()).map(({ file }) => file)).size).toBe(2)
    expect(read(PATH)).toBe(written(',\r\n\t\t"tier": {\r\n\t\t\t"type": "number"\r\n\t\t}', ', "tier"'))
    await call('undo', {})
    expect(read(PATH)).toBe(written())
  })

  test.each([
    ['addField', { type: 'rule', name: 'Owner', kind: 'text' }, 'its own field'],
    ['addField', { type: 'rule', name: 'A', kind: 'text' }, 'already has'],
    ['addField', { type: 'rule', name: 'a: b', kind: 'text' }, 'starts with a letter'],
    ['addField', { type: 'rule', name: 'b', kind: 'choice' }, 'at least one value'],
    ['addField', { type: 'rule', name: 'b', kind: 'relation', target: 'none' }, 'no type "none"'],
    ['addField', { type: 'option', name: 'b', kind: 'text' }, 'Mend'],
    ['addType', { type: '../up' }, 'cannot be a type'],
    ['addType', { type: 'practice' }, 'already exists'],
  ] as const)('%s refuses %j', async (name, input, said) => {
    const { call, snapshot } = vault({ [PATH]: written() }, schema('option', '{'))
    const before = snapshot()
    await expect(call(name, input)).rejects.toThrow(said)
    expect(snapshot()).toEqual(before)
  })

  test('a new type counts the pages already in its folder', async () => {
    const { call } = vault(book('a: 1'), { [`${VAULT}/runbooks/old/plain.md`]: 'No front matter.' })
    expect(await call('addType', { type: 'runbook', title: 'Runbook' })).toMatchObject({ total: 2, failing: 1 })
    expect((await call('noteTypes', {})).types.at(-1)).toMatchObject({ folder: 'runbooks', title: 'Runbook' })
  })
})

test('an agent is told the types and fields, and what it records is checked and waits for a person', async () => {
  const { root, call, project } = vault(schema('runbook', RUNBOOK))
  const { client, text } = await connect(root)
  const record = (await client.listTools()).tools.find(({ name }) => name === 'record')
  expect(record?.inputSchema.properties?.incubatingNodes).toMatchObject({
    items: {
      properties: {
        type: { enum: expect.arrayContaining(['rule', 'runbook']) },
        severity: { description: 'Required for runbook: page|ticket.' },
        upholds: { type: 'array' },
      },
    },
  })
  const incubatingNodes = [{ id: 'queue', type: 'runbook', title: 'Queue', summary: 'Drain it.', upholds: ['once'] }]
  expect(await text('record', { title: 'Work', incubatingNodes })).toContain('The field "severity" is required.')
  expect(await text('show', { id: 'queue' })).toMatch(/incubating\/runbooks\/queue\.md[^]*upholds: \[once\]/)
  await call('decide', { decisions: [{ action: 'accept', id: 'queue' }] })
  await project.refresh()
  expect(project.vault.node('queue')?.source_path).toBe('runbooks/queue.md')
})
