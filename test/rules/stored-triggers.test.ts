import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { triggersFileName } from '../../src-main/subjects/rules/triggers-file'
import { VAULT } from '../support/projects'
import { withSources } from './support'

const MONEY =
  '- Keep every amount of money in whole cents, and convert it to a decimal only when it is shown to a customer.'
const LOGS = '- Never write a card number or a password to the logs, not even while debugging a failed payment.'
const TESTS = '- Каждый новый обработчик платежей должен иметь интеграционный тест с настоящей базой данных.'
const guide = (...rules: string[]) => `# Guide\n\n## Rules\n\n${rules.join('\n')}\n`
const FILE = `${VAULT}/triggers/AGENTS.md.triggers`

async function curated() {
  const shop = withSources({ 'AGENTS.md': guide(MONEY, LOGS, TESTS) })
  await shop.curate({ money: { code: ['toFixed('] }, logs: { code: ['log('], strong: true } })
  return shop
}

describe('triggers follow their passage', () => {
  test.for([
    ['rewrapping', { 'AGENTS.md': guide(MONEY.replace(', and', ',\n  and').replace('-', '*'), LOGS, TESTS) }],
    ['reordering', { 'AGENTS.md': guide(TESTS, LOGS, MONEY) }],
    [
      'light rewording',
      { 'AGENTS.md': guide(MONEY.replace('shown to a customer', 'displayed to a user'), LOGS, TESTS) },
    ],
    ['a new heading', { 'AGENTS.md': guide(LOGS, TESTS, '\n## Billing\n', MONEY) }],
    ['a move to another file', { 'AGENTS.md': guide(LOGS, TESTS), 'pay/AGENTS.md': MONEY.replace('every', 'each') }],
  ] as const)('through %s, and keep its id', async ([, files]) => {
    const shop = await curated()
    const { id } = await shop.passage('money')
    shop.write(files)
    expect(await shop.passage('money')).toMatchObject({ id, curation: { code: ['toFixed('] } })
  })

  test('but not through a rewrite, and never to a passage that was there all along', async () => {
    const twin = MONEY.replace('money', 'tax')
    const shop = withSources({ 'AGENTS.md': guide(MONEY, twin) })
    await shop.curate({ money: { code: ['toFixed('] } })
    shop.write({
      'AGENTS.md': guide('- Money is a `Decimal` from the shared library, in storage and in transit.', twin),
    })
    expect((await shop.rulebook()).passages.map(({ curation }) => curation.code)).toEqual([[], []])
  })

  test('and the next write files them where the passage now is', async () => {
    const shop = await curated()
    rmSync(join(shop.root, 'AGENTS.md'))
    shop.write({ 'CLAUDE.md': guide(MONEY, LOGS, TESTS) })
    await shop.curate({ тест: { paths: ['pay'] } })
    expect(shop.exists(FILE)).toBe(false)
    expect(shop.read(`${VAULT}/triggers/CLAUDE.md.triggers`)).toMatch(/toFixed\(.*strong +true.*\["pay"\]/s)
  })

  test('and a strong one that loses it is kept and reported', async () => {
    const shop = await curated()
    shop.write({ 'AGENTS.md': guide(MONEY, TESTS) })
    await shop.curate({ тест: { skip: true } })
    expect((await shop.rulebook()).problems).toMatchObject([{ code: 'triggers-orphaned', file: FILE }])
  })
})

describe('two branches merge', () => {
  async function merged(shop: ReturnType<typeof withSources>, ours: string, theirs: string, onServer: boolean) {
    // A server that has never heard of pk may not honour the attributes either.
    if (onServer) shop.write({ [`${VAULT}/triggers/.gitattributes`]: '\n' })
    shop.commit()
    shop.git('switch', '-c', 'theirs')
    await shop.curate({ [theirs]: { commands: ['theirs'] } })
    shop.commit()
    shop.git('switch', 'main')
    await shop.curate({ [ours]: { commands: ['ours'] } })
    shop.commit()
    shop.git('merge', 'theirs')
    const { passages, problems } = await shop.rulebook()
    expect(problems).toEqual([])
    return passages.map(({ curation }) => curation.commands)
  }

  test('that curate neighbours, with no help from attributes', async () => {
    const shop = withSources({ 'AGENTS.md': guide(MONEY, LOGS, TESTS) })
    await shop.curate({ money: { always: true } })
    expect(await merged(shop, 'logs', 'тест', true)).toEqual([[], ['ours'], ['theirs']])
  })

  test('that both begin the file, even on one passage', async () => {
    const shop = withSources({ 'AGENTS.md': guide(MONEY, LOGS, TESTS) })
    expect(await merged(shop, 'logs', 'logs', false)).toEqual([[], ['ours', 'theirs'], []])
  })
})

describe('a triggers file', () => {
  test('that is damaged names the line, answers from the rest, and is not written over', async () => {
    const shop = await curated()
    const damaged = shop.read(FILE).replace('["toFixed("]', '["toFixed(').replace('\n\n', '\n<<<<<<< HEAD\n')
    shop.write({ [FILE]: damaged })
    expect((await shop.rulebook()).problems).toMatchObject([
      { code: 'conflict-marker', file: FILE, line: 3 },
      { code: 'triggers-invalid', line: 5, message: expect.stringContaining('a list of texts') },
    ])
    expect((await shop.passage('logs')).curation.strong).toBe(true)
    await expect(shop.curate({ тест: { skip: true } })).rejects.toThrow('must be mended first')
    expect(shop.read(FILE)).toBe(damaged)
  })

  test("keeps its line endings, and a later release's keys", async () => {
    const shop = await curated()
    const { id } = await shop.passage('money')
    shop.write({ [FILE]: `\uFEFF${shop.read(FILE)}${id} weight 3\n`.replaceAll('\n', '\r\n') })
    await shop.curate({ тест: { skip: true } })
    expect(shop.read(FILE)).toContain(`${id} weight 3\r\n`)
    expect(shop.read(FILE)).not.toMatch(/[^\r]\n/)
  })

  test('has a flat name of its own for each source', () => {
    const sources = [
      'a/b.md',
      'a__b.md',
      'a b.md',
      'a_b.md',
      '.cursor/x.md',
      '_cursor/x.md',
      `${'长/'.repeat(200)}x.md`,
    ]
    const names = sources.map(triggersFileName)
    expect(new Set(names).size).toBe(sources.length)
    expect(names.filter((name) => /^\.|\//.test(name) || Buffer.byteLength(name) > 255)).toEqual([])
  })
})
