import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test, vi } from 'vitest'
import { parse } from 'yaml'
import { splitRoot } from '../../src-main/faces/cli/arguments'
import { commands } from '../../src-main/faces/cli/commands'
import { main } from '../../src-main/faces/cli/main'
import { FIELD_NAMES } from '../../src-main/notes/schema'
import { autoCrystallizeInput } from '../../src-main/subjects/recording/input'
import { sessionEndInput } from '../../src-main/subjects/sessions/end-input'
import { CHECKOUT, note, scratchProject } from '../support/projects'

const FOLDER = join(CHECKOUT, 'plugins/pk/skills')
const skills = readdirSync(FOLDER).map((name) => ({ name, text: readFileSync(join(FOLDER, name, 'SKILL.md'), 'utf8') }))
const names = skills.map(({ name }) => name)
const BLOCK = /^```sh\n([\s\S]*?)^```$/gm

const wordsOf = (line: string) => [...line.matchAll(/"([^"]*)"|\S+/g)].map(([word, quoted]) => quoted ?? word)
const spansOf = (text: string) => [...text.replace(BLOCK, '').matchAll(/`([^`]+)`/g)].map(([, span]) => span!)

/** The `pk` lines of the code blocks, each with its here-document. */
function examplesOf(text: string) {
  const code = [...text.matchAll(BLOCK)].map(([, block]) => block).join('')
  const lines = code.matchAll(/^pk (.*?)(?: <<'JSON'\n([\s\S]*?)^JSON)?$/gm)
  return [...lines].map(([, line, input]) => ({ args: wordsOf(line!), input }))
}

// Each run leaves a listener on stdout, as it expects the process to end.
process.stdout.setMaxListeners(0)

async function run(args: string[]) {
  let printed = ''
  const write = vi.spyOn(process.stdout, 'write').mockImplementation((text, done) => {
    printed += text
    if (typeof done === 'function') (done as () => void)()
    return true
  })
  try {
    return { status: await main(args), printed }
  } finally {
    write.mockRestore()
  }
}

/** A project with the notes and the code that the examples name. */
async function shop() {
  const project = scratchProject({
    'AGENTS.md': '- Send mail through the queue.\n',
    'src/mail/queue.ts': 'export function claimJob() {}\n',
    'src/orders/list.ts': 'export function ordersAfter() {}\n',
  })
  await project.call('init', { lang: 'en' })
  project.write({
    ...note('practice', 'practice-slow-work', { keywords: ['email'], option_ids: ['option-job-table'] }),
    ...note('option', 'option-job-table', { practice: 'practice-slow-work', source_evidence: ['src/mail/queue.ts'] }),
  })
  return project
}

test('there are twelve skills', () => {
  const jobs = [
    'auto-crystallize',
    'bootstrap',
    'crystallize',
    'curate',
    'govern',
    'graph',
    'init',
    'lint',
    'preflight',
    'remember',
    'serve',
    'status',
  ]
  expect(names).toEqual(jobs.map((job) => `pk-${job}`))
})

describe.each(skills)('$name', ({ name, text }) => {
  const spans = spansOf(text)
  const examples = examplesOf(text)

  test('has portable front matter, names only real skills, and says how to get pk', () => {
    const fields = parse(/^---\n([\s\S]*?)\n---\n/.exec(text)![1]!)
    expect(fields).toEqual({ name, description: expect.stringMatching(/^.{40,1024}$/) })
    expect(names).toEqual(expect.arrayContaining(spans.filter((span) => span.startsWith('pk-'))))
    expect(text).toContain('npm link')
  })

  test('its prose names only real commands, flags and keys', async () => {
    const helps = []
    for (const words of spans.filter((span) => span.startsWith('pk ')).map((span) => wordsOf(span).slice(1))) {
      const command = commands.find((known) => `${words.join(' ')} `.startsWith(`${known.name} `))
      expect(command, `pk ${words.join(' ')}`).toBeDefined()
      const nameWords = command!.name.split(' ')
      const { printed: help } = await run([...nameWords, '--help'])
      for (const flag of words.filter((word) => word.startsWith('--'))) expect(help).toContain(` ${flag} `)
      const firstFlag = words.findIndex((word) => word.startsWith('--'))
      splitRoot(command!, words.slice(nameWords.length, firstFlag < 0 ? undefined : firstFlag), '.')
    }
    // A flag that stands alone belongs to one of the skill's examples.
    for (const { args } of examples) helps.push((await run([...args, '--help'])).printed)
    for (const span of spans.filter((span) => span.startsWith('--'))) {
      expect(helps.join('')).toContain(` ${wordsOf(span)[0]} `)
    }
    const keys = Object.keys({ ...sessionEndInput().shape, ...autoCrystallizeInput().shape })
    expect(keys).toEqual(expect.arrayContaining(spans.flatMap((span) => /^"?([a-z]+[A-Z]\w*)/.exec(span)?.[1] ?? [])))
  })

  if (examples.length === 0) return
  test('its examples run as an agent, with nothing left out', async () => {
    const project = await shop()
    for (const { args, input } of examples) {
      expect(args).toContain('--agent')
      if (input) project.write({ 'input.json': input })
      const given = args.map((word) => (word === '-' ? join(project.root, 'input.json') : word))
      const { status, printed } = await run([...given, '-C', project.root, '--json'])

      expect(status, printed).toBe(0)
      if (!input) continue
      const stored = { curate: { applied: 1 }, remember: { outcome: 'proposed' } }[args[0]!] ?? { repeatedNodes: [] }
      expect(JSON.parse(printed)).toMatchObject({ warnings: [], ...stored })
      // A note keeps unknown fields, so a misspelt one gets no warning.
      const { incubatingNodes = [], stableUpdates = [] } = JSON.parse(input)
      const fields = [...incubatingNodes, ...stableUpdates].flatMap(Object.keys)
      expect([...FIELD_NAMES, 'why']).toEqual(expect.arrayContaining(fields))
    }
  })
})

test.each(['en', 'zh', 'ru'])('the memory protocol in %s has an agent record as an agent', (language) => {
  const spans = spansOf(readFileSync(join(CHECKOUT, 'templates/memory', language, 'AGENTS.md'), 'utf8'))
  expect(spans.filter((span) => span.startsWith('pk session end'))).toEqual([expect.stringContaining(' --agent ')])
})
