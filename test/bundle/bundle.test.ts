import { execFileSync } from 'node:child_process'
import * as fc from 'fast-check'
import { encode } from 'gpt-tokenizer/encoding/o200k_base'
import MarkdownIt from 'markdown-it'
import { expect, test, vi } from 'vitest'
import { UTF8_BYTES } from '../../src-main/base/measure'
import { O200K_TOKENS } from '../../src-main/base/tokens'
import { FORMATS, SECTIONS, type Candidate } from '../../src-main/subjects/bundle/candidate'
import { bundleCommand } from '../../src-main/subjects/bundle/command-line'
import { pack } from '../../src-main/subjects/bundle/pack'
import { DEMO, note, profile, scratchProject, VAULT } from '../support/projects'

const tokensOf = (text: string) => encode(text, { disallowedSpecial: new Set() }).length
const ids = (entries: { id: string }[]) => entries.map(({ id }) => id)
const codes = (entries: { id: string; code: string }[]) => Object.fromEntries(entries.map(({ id, code }) => [id, code]))
const task = 'retry failed payments'
const long = 'A long account of what went wrong before. '.repeat(40)
const option = (id: string, fields = {}) => note('option', id, { practice: 'practice-retry', ...fields })
const rejected = (id: string, rejected_reason: string, more = {}) =>
  option(id, { review_status: 'rejected', rejected_reason, ...more })

const vault = () =>
  scratchProject({
    ...profile(),
    ...note(
      'practice',
      'practice-retry',
      {
        title: 'Retry failed payments',
        summary: 'Retry with a key.',
        keywords: ['retry', 'payments'],
        source_evidence: [{ path: 'src/pay.ts', symbol: 'charge' }],
      },
      `## Why\n\n${long}\n\nStaging has password: hunter2`,
    ),
    ...note('practice', 'practice-fonts', { maturity: 'incubating' }),
    ...option('option-keyed', { base_score: 90 }),
    ...option('option-manual', { base_score: 50 }),
    ...rejected('option-blind', 'It charged twice'),
    ...rejected('option-evicted', 'evicted-from-pool'),
    ...rejected('option-copy', 'duplicate-of-option-keyed'),
    ...rejected('option-twin', 'Same thing', { duplicate_of: 'option-keyed' }),
    ...note('rule', 'rule-everywhere', { priority: 'strong' }),
    ...note('rule', 'rule-fonts', { priority: 'strong', applies_to: ['practice-fonts'] }),
    ...note('rule', 'rule-proposed', { priority: 'strong', maturity: 'incubating' }),
  })

test('a task gets its rules, practice, recommended option, rejections and evidence, each with a reason', async () => {
  const { text, tokens, included, omitted } = await vault().call('bundle', { task })
  expect(ids(included)).toEqual(['rule-everywhere', 'practice-retry', 'option-keyed', 'option-blind'])
  expect(codes(omitted)).toMatchObject({
    'option-manual': 'not-recommended',
    'option-evicted': 'retired',
    'option-copy': 'retired',
    'option-twin': 'retired',
    'rule-fonts': 'not-applicable',
  })
  expect(text).toMatch(/## Do not use\n\n.*option-blind.*\n\n> Rejected: It charged twice/)
  expect(text).toContain('Evidence: src/pay.ts#charge')
  expect(text).toContain('password: [secret]')
  expect(tokens).toBe(tokensOf(text))
})

test('a note is shortened to its summary before any is dropped', async () => {
  const { text, included } = await vault().call('bundle', { task, budget: 250 })
  expect(included.map(({ form }) => form)).toEqual(['full', 'summary', 'full', 'full'])
  expect(text).toContain('Retry with a key.')
  expect(text).not.toContain('A long account')
})

test('a pinned note comes in labelled, and a dropped practice takes its options along', async () => {
  const { text, included, omitted } = await vault().call('bundle', {
    task,
    pin: ['practice-fonts'],
    drop: ['practice-retry'],
  })
  expect(ids(included)).toEqual(['rule-everywhere', 'practice-fonts'])
  expect(text).toContain('### [unreviewed] Title of practice-fonts')
  expect(codes(omitted)).toMatchObject({ 'practice-retry': 'dropped', 'option-keyed': 'practice-out' })
})

test('a budget too small for the pinned notes names the smallest that works', async () => {
  const { call } = vault()
  const withBudget = (budget: number) => call('bundle', { pin: ['practice-retry'], budget })
  const needed = Number(/at least (\d+) tokens/.exec(await withBudget(5).then(() => '', String))?.[1])
  expect(ids((await withBudget(needed)).included)).toEqual(['practice-retry'])
  await expect(withBudget(needed - 1)).rejects.toMatchObject({ code: 'limit' })
})

test('unknown and contradictory ids are errors', async () => {
  const { call } = vault()
  await expect(call('bundle', { pin: ['ghost'] })).rejects.toMatchObject({ code: 'not-found' })
  await expect(call('bundle', { drop: ['ghost'] })).rejects.toMatchObject({ code: 'not-found' })
  await expect(call('bundle', { pin: ['rule-fonts'], drop: ['rule-fonts'] })).rejects.toThrow('both pinned and dropped')
})

test('a hook budgets in bytes, and gets each match once', async () => {
  const { call } = vault()
  const ask = (delivered: string[]) =>
    call('bundle', { task, unit: 'bytes', budget: 900, matchesOnly: true, delivered }, { face: 'mcp' })
  const first = await ask([])
  expect(ids(first.included)).toEqual(['practice-retry', 'option-keyed', 'option-blind'])
  expect(first).toMatchObject({ tokens: null, size: Buffer.byteLength(first.text) })
  expect(await ask(ids(first.included))).toMatchObject({ text: '', included: [] })
})

test('with no task it gives the brief and an index, without loading every note', async () => {
  const { call, project } = scratchProject({}, DEMO)
  await project.refresh()
  const loadAll = vi.spyOn(project.vault, 'notes')
  const { included } = await call('bundle', {})
  expect(ids(included)).toEqual(expect.arrayContaining(['project-current', 'memory-task', 'memory-questions']))
  expect(included.filter(({ code }) => code === 'recent')).toHaveLength(3)
  expect(included).toContainEqual(
    expect.objectContaining({ id: 'practice-mass-refunds', form: 'title', labels: ['unreviewed'] }),
  )
  expect(loadAll).not.toHaveBeenCalled()
})

test('pk bundle saves what it prints, and never over a note', () => {
  const { pk, read } = vault()
  expect(pk('bundle', task, '--format', 'xml', '--out', 'out.xml').stdout).toContain('option-manual  Ranks below')
  expect(read('out.xml')).toBe(pk('bundle', task, '--format', 'xml').stdout)
  expect(pk('bundle', '--out', `${VAULT}/rules/rule-fonts.md`).status).toBe(2)
  expect(read(`${VAULT}/rules/rule-fonts.md`)).toContain('id: rule-fonts')
})

test.skipIf(process.platform === 'win32')('a shell reads the matching command as it was meant', () => {
  const odd = `-it's "$HOME" \`id\` 重试\n*`
  const command = bundleCommand('/my #1', { task: odd, budget: 500, format: 'md', pin: ['a b'], drop: [] }, 'posix')
  const words = execFileSync('sh', ['-c', `pk() { printf '%s\\0' "$@"; }; ${command}`], { encoding: 'utf8' })
  expect(words.split('\0')).toEqual(['bundle', '-C', '/my #1', '--budget', '500', '--pin', 'a b', '--', odd, ''])
})

const PIECES = [
  '\n',
  '\r',
  '\u2028',
  '\n```\n',
  '\n### Fake\n',
  '\n---\n',
  '<!--',
  '</note>',
  ']]>',
  '&',
  '"',
  '\\',
  '\0',
  '\ud800',
  '<|endoftext|>',
  '重试',
  'повтор ',
  '😀',
  ' word',
  '\t',
]
const anyText = (maxLength: number) =>
  fc.array(fc.constantFrom(...PIECES), { maxLength, size: 'max' }).map((pieces) => pieces.join(''))
const anyCandidates = fc
  .array(
    fc.record({
      title: anyText(6),
      summary: anyText(10),
      more: anyText(60),
      evidence: fc.array(anyText(4), { maxLength: 2 }),
      code: fc.array(fc.record({ path: anyText(3), symbol: anyText(3), line: fc.nat(), text: anyText(20) }), {
        maxLength: 2,
      }),
      section: fc.constantFrom(...SECTIONS),
      isRule: fc.boolean(),
      pinned: fc.nat(9).map((roll) => roll === 5),
    }),
    { maxLength: 12 },
  )
  .map((all) =>
    all.map(({ more, ...rest }, index): Candidate => ({
      ...rest,
      id: `note-${index}`,
      type: 'rule',
      labels: [],
      full: rest.summary + more,
      reason: { code: 'matched' },
    })),
  )

const XML_TEXT = '(?:[^<>&\\p{Cc}\\p{Cs}]|[\\n\\t]|&(?:amp|lt|gt|quot);)*'
const XML_NOTE = new RegExp(
  `<note id="([^"]*)"(?: [a-z-]+="[^"<]*")*(?:/>|>${XML_TEXT}(?:<evidence>${XML_TEXT}</evidence>\\n)*(?:<code(?: [a-z]+="[^"<]*")*>${XML_TEXT}</code>\\n)*</note>)\\n`,
  'gu',
)

/** The notes that a reader of each format finds. */
const READERS = {
  json: (text: string) => ids(JSON.parse(text).sections.flatMap((section: { notes: object[] }) => section.notes)),
  xml: (text: string) => {
    expect(text.replace(XML_NOTE, '')).toMatch(
      /^<project-knowledge(?:\/>|>\n<about>[^<]*<\/about>\n(?:<section title="[\w ]+">\n<\/section>\n)+<\/project-knowledge>)\n$/,
    )
    return [...text.matchAll(XML_NOTE)].map((match) => match[1])
  },
  md: (text: string) =>
    new MarkdownIt({ html: true }).parse(text, {}).flatMap((token, index, all) => {
      const isNote = token.type === 'heading_open' && token.tag === 'h3' && token.level === 0
      const isTitle = token.type === 'list_item_open' && token.level === 1
      return isNote || isTitle ? /note-\d+/.exec(all[index + (isNote ? 1 : 2)]?.content ?? '')?.[0] : []
    }),
}

test('no notes and budget give an oversized or malformed bundle', async () => {
  const measures = fc.constantFrom(O200K_TOKENS, UTF8_BYTES)
  const budgets = fc.integer({ min: 1, max: 1500 })
  let filled = 0
  let withCode = 0
  await fc.assert(
    fc.property(anyCandidates, budgets, fc.constantFrom(...FORMATS), measures, (candidates, asked, format, measure) => {
      let budget = asked
      try {
        pack(candidates, { budget, format, measure })
      } catch (error) {
        budget = Number(/at least (\d+)/.exec(String(error))?.[1])
        expect(budget).toBeGreaterThan(asked)
      }
      const { text, size, included, omitted } = pack(candidates, { budget, format, measure })
      expect(size).toBe(measure.unit === 'bytes' ? Buffer.byteLength(text) : tokensOf(text))
      expect(size).toBeLessThanOrEqual(budget)
      expect(READERS[format](text)).toEqual(ids(included))
      expect(ids([...included, ...omitted]).sort()).toEqual(ids(candidates).sort())
      expect(ids(included)).toEqual(expect.arrayContaining(ids(candidates.filter(({ pinned }) => pinned))))
      if (included.length > 0 && omitted.length > 0) filled++
      if (/^Code: |^<code|"code":/m.test(text)) withCode++
    }),
    { seed: 5, numRuns: 400 },
  )
  expect(filled).toBeGreaterThan(40)
  expect(withCode).toBeGreaterThan(40)
})

test('no vault on disk and budget give an oversized or malformed bundle', async () => {
  await fc.assert(
    fc.asyncProperty(anyCandidates, fc.integer({ min: 10, max: 900 }), async (notes, budget) => {
      const files = notes.map(({ id, title, summary, full, isRule }) =>
        note(
          isRule ? 'rule' : 'practice',
          id,
          {
            title: `Retry payments ${title}`.toWellFormed(),
            summary: summary.toWellFormed(),
            ...(isRule && { priority: 'strong' }),
          },
          full,
        ),
      )
      const { call } = scratchProject(Object.assign({ [`${VAULT}/practices/broken.md`]: '---\ntitle: [a\n' }, ...files))
      for (const format of FORMATS) {
        for (const asked of ['', task]) {
          const { text, included } = await call('bundle', { task: asked, budget, format })
          expect(tokensOf(text)).toBeLessThanOrEqual(budget)
          expect(READERS[format](text)).toEqual(ids(included))
        }
      }
    }),
    { seed: 5, numRuns: 12 },
  )
})

test('a note that pk wrote names its evidence once, and keeps what a person added under that heading', async () => {
  const { call, read, write } = scratchProject({ ...profile(), 'src/mail.ts': '' })
  const rule = { type: 'rule', id: 'rule-mail', title: 'Queue all mail', source_evidence: ['src/mail.ts'] }
  await call('crystallize', { title: 'Mail', incubatingNodes: [rule] })
  const text = async () => (await call('bundle', { task: 'queue mail' })).text
  expect((await text()).match(/src\/mail\.ts|Links/g)).toEqual(['src/mail.ts'])

  const path = '.project-knowledge/incubating/rules/rule-mail.md'
  write({ [path]: read(path).replace('- `src/mail.ts`', '- `src/mail.ts` timed out in May') })
  expect(await text()).toContain('timed out in May')
})
