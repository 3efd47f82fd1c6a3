import { join } from 'node:path'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { pagesOf } from '../../../src-main/faces/mcp/pages'
import { findSessionFile } from '../../../src-main/subjects/sessions/live/session-files'
import { DEMO, note, profile, scratchProject, VAULT } from '../../support/projects'
import { TOKEN } from '../../support/secrets'
import { connect } from './support'

const READS = ['brief', 'preflight', 'search', 'show', 'why', 'bundle', 'lint']

test('an agent reads the demo from a subfolder, and changes no tracked file', async () => {
  const { root, snapshot } = scratchProject({}, DEMO)
  const before = snapshot()
  const { client, call, text } = await connect(join(root, 'src/http'), {
    args: ['--all-tools'],
    env: { CLAUDE_CODE_SESSION_ID: 'chat-1' },
  })

  const { tools } = await client.listTools()
  expect(tools.map(({ name }) => name).sort()).toEqual([...READS, 'curate', 'note', 'record', 'remember'].sort())
  expect(tools.filter(({ annotations }) => annotations?.readOnlyHint).map(({ name }) => name)).toEqual(READS)
  // The demo's schemas add their types and fields, which a vault without any does not pay for.
  expect(JSON.stringify(tools).length).toBeLessThan(6500)
  const plain = await connect(scratchProject(profile()).root, { args: ['--all-tools'] })
  expect(JSON.stringify((await plain.client.listTools()).tools).length).toBeLessThan(6000)

  expect(await text('brief')).toMatch(/Your session: chat-1[^]*Next step/)
  const task = 'retry a failed payment call'
  expect(await text('preflight', { task, files: null, wait_for_previous: true, other: 1 })).toContain(
    'option-keyed-retry',
  )
  expect(await text('search', { query: 'idempotency' })).toContain('rule-idempotency-keys')
  expect(await text('show', { id: 'rule-pass-the-clock' })).toMatch(/fake timers[^]*Date\.now\(\)/)
  expect(await text('why', { path: 'src/log.ts' })).toContain('rule-no-personal-data-in-logs')
  expect(await text('bundle', { task: 'round a refund amount' })).toContain('minor units')
  expect(await text('lint')).toMatch(/^0 errors|^No problems/)

  expect(await call('show', { id: 'ghost' })).toMatchObject({ isError: true, text: expect.stringContaining('ghost') })
  expect(await call('preflight', { task: 7 })).toMatchObject({ isError: true, text: expect.stringMatching(/^task: /) })
  expect(findSessionFile(root, 'chat-1')?.delivered).toEqual(
    expect.arrayContaining([
      'option-keyed-retry',
      'rule-pass-the-clock',
      'rule-no-personal-data-in-logs',
      'practice-money',
    ]),
  )
  expect(snapshot()).toEqual(before)
})

test('an agent proposes and never promotes, and its notes reach the journal', async () => {
  const { root, read, project } = scratchProject({}, DEMO)
  const stable = read(`${VAULT}/rules/rule-pass-the-clock.md`)
  const { call, text } = await connect(root)
  const proposal = {
    type: 'rule',
    title: 'Sign each webhook',
    summary: 'Sign it.',
    why: 'Forgery.',
    keywords: ['hmac'],
  }

  expect(await call('note', { text: `Used ${TOKEN}` })).toMatchObject({
    isError: true,
    text: expect.not.stringContaining(TOKEN),
  })
  expect(await call('record', { incubatingNodes: [{ type: 'rule' }] })).toMatchObject({
    isError: true,
    text: expect.stringContaining('incubatingNodes[0].title'),
  })
  const [, answer] = await Promise.all([
    text('note', { text: 'Added signing' }),
    text('record', {
      title: 'Signing',
      summry: 'mistyped',
      incubatingNodes: [{ ...proposal, maturity: 'stable', review_status: 'approved' }],
      stableUpdates: [{ id: 'rule-pass-the-clock', summary: 'Use any clock.' }],
    }),
  ])
  expect(answer).toMatch(/New, awaiting review[^]*Changes proposed[^]*no such input: summry/)
  await project.refresh()
  const created = project.vault.nodes().find(({ title }) => title === proposal.title)
  expect(created).toMatchObject({ maturity: 'incubating', review_status: 'pending' })
  expect(read(`${VAULT}/rules/rule-pass-the-clock.md`)).toBe(stable)
  expect(read('.project-memory/SESSIONS.md')).toContain('Added signing')
  expect(await text('preflight', { task: 'sign each webhook with hmac' })).toContain('Sign each webhook (unreviewed)')
  expect(await text('brief')).not.toContain('Unfinished sessions')
})

test('an agent pages through a batch and curates it, which opens no session', async () => {
  const rules = Array.from({ length: 30 }, (_, n) => `- Rule ${n}: ${'держите модуль маленьким '.repeat(8)}`)
  const { root, read } = scratchProject({ ...profile(), 'AGENTS.md': rules.join('\n'), 'src/a.ts': '' })
  const { text } = await connect(root, { env: { CLAUDE_CODE_SESSION_ID: 'chat-1' } })

  const batch = [await text('curate'), await text('curate', { entries: null, page: 2 })].join('\n')
  expect(batch).toMatch(/Answer with JSON[^]*src\/ \.ts[^]*page: 2[^]*That is 30 ids\. Call this tool/)
  const entries = [...batch.matchAll(/^\[(passage-\w+)\]/gm)].map(([, id]) => ({ id, paths: 'src', strong: true }))
  expect(await text('curate', { entries: [...entries, 7] })).toMatch(/^Applied 30 entries\. Refused 1\./)
  expect(read(`${VAULT}/triggers/AGENTS.md.triggers`)).not.toContain('strong')
  expect(await text('curate')).toBe('Nothing is left to curate.')
  expect(findSessionFile(root, 'chat-1')).toBeUndefined()
})

test('a long note comes in pages under 10,000 bytes, with its secret masked', async () => {
  const body = `${TOKEN}\n${'Слово "в кавычках" 汉字\n'.repeat(400)}${'😀'.repeat(4000)}\nThe end`
  const { root } = scratchProject({ ...profile(), ...note('context', 'long', {}, body) })
  const { call } = await connect(root)
  let whole = ''
  let page = 1
  for (let more = true; more; page++) {
    const { text, result } = await call('show', { id: 'long', page })
    expect(Buffer.byteLength(JSON.stringify(result))).toBeLessThan(10_000)
    more = text.includes(`page: ${page + 1}`)
    whole += text.replace(/\n\[Page .*\]$/, '')
  }
  expect(whole).toContain(body.slice(TOKEN.length))
  expect(whole).not.toContain(TOKEN)
  expect(await call('show', { id: 'long', page })).toMatchObject({
    isError: true,
    text: `page: the last page is ${page - 1}.`,
  })
})

test('pages add up to any text, and split no character', async () => {
  const line = fc
    .tuple(fc.string({ unit: 'binary', maxLength: 6 }), fc.nat(1500))
    .map(([text, times]) => text.repeat(times))
  const holds = (lines: string[]) => {
    const pages = pagesOf(lines.join('\n'))
    expect(pages.join('')).toBe(lines.join('\n'))
    expect(pages.filter((page) => !page.isWellFormed() || Buffer.byteLength(JSON.stringify(page)) > 9502)).toEqual([])
  }
  await fc.assert(fc.property(fc.array(line, { maxLength: 6 }), holds), { seed: 7, numRuns: 25 })
})

test('--read-only offers no write and keeps no state, in the newest protocol too', async () => {
  const { root, exists } = scratchProject({}, DEMO)
  const options = { versionNegotiation: { mode: { pin: '2026-07-28' } } }
  const { client, call, text } = await connect(root, { args: ['--read-only'], options })
  expect((await client.listTools()).tools.map(({ name }) => name)).toEqual(READS)
  await expect(call('note', { text: 'x' })).rejects.toThrow('note')
  expect(await text('preflight', { task: 'retry a failed payment call' })).toContain('practice-outbound-calls')
  expect(exists('.pk-local')).toBe(false)
})

test('with no vault it says so, and then notices pk init and each edit', async () => {
  const { root, write, call: operate, snapshot } = scratchProject({ 'src/a.ts': '' })
  const { call, text } = await connect(join(root, 'src'))
  for (const name of READS) expect(await text(name)).toContain('pk init')
  expect(await call('record', { done: 'x' })).toMatchObject({
    isError: true,
    text: expect.stringContaining('nothing was saved'),
  })
  expect(Object.keys(snapshot())).toEqual(['src/a.ts'])

  await operate('init', {})
  for (const word of ['zebra', 'okapi']) {
    write(note('context', 'animal', {}, `About the ${word}.`))
    expect(await text('search', { query: word })).toContain('animal')
  }
})

test('a large vault is watched, and an edit is still in the very next answer', async () => {
  const notes = Array.from({ length: 1000 }, (_, n) => note('context', `c${n}`, {}, 'Filler.'))
  const { root, write } = scratchProject(Object.assign(profile(), ...notes))
  const { text } = await connect(root)
  for (let round = 0; round < 30; round++) {
    write(note('context', 'c7', {}, `Round ${round}.`))
    expect(await text('show', { id: 'c7' })).toContain(`Round ${round}.`)
  }
})
