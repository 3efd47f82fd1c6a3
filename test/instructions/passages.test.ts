import { mkdirSync, rmSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { readPassages } from '../../src-main/subjects/instructions/passages'
import { withSources } from '../rules/support'

const read = (text: string) =>
  readPassages('AGENTS.md', text).map(({ line, endLine, text, headings, leadIn }) => ({
    line,
    endLine,
    text,
    headings,
    leadIn,
  }))

const GUIDE = `---
title: Guide
---
# Guide

## Boundaries

Ask first:

- Delete a bucket.
  - Even an empty one.
<!-- 12 -->
- Add a dependency:

\`\`\`sh
<never>
pnpm add x
\`\`\`

**Never**

1. Push to main.

| a | b |
| - | - |
| 1 | 2 |

> Quoted
> advice.

<!-- pk:begin -->
- Written by pk.
<!-- pk:end -->
`

describe('a source', () => {
  test('is read as items, paragraphs, tables and quotations, each under its headings and lead-in', () => {
    const under = ['Guide', 'Boundaries']
    expect(read(GUIDE)).toEqual([
      { line: 8, endLine: 8, text: 'Ask first:', headings: under, leadIn: '' },
      {
        line: 10,
        endLine: 11,
        text: '- Delete a bucket.\n  - Even an empty one.',
        headings: under,
        leadIn: 'Ask first:',
      },
      {
        line: 13,
        endLine: 18,
        text: '- Add a dependency:\n\n```sh\n<never>\npnpm add x\n```',
        headings: under,
        leadIn: 'Ask first:',
      },
      { line: 20, endLine: 20, text: '**Never**', headings: under, leadIn: '' },
      { line: 22, endLine: 22, text: '1. Push to main.', headings: [...under, 'Never'], leadIn: '' },
      { line: 24, endLine: 26, text: '| a | b |\n| - | - |\n| 1 | 2 |', headings: [...under, 'Never'], leadIn: '' },
      { line: 28, endLine: 29, text: '> Quoted\n> advice.', headings: [...under, 'Never'], leadIn: '' },
    ])
  })

  test('reads the same with CRLF', () => {
    expect(read(GUIDE.replaceAll('\n', '\r\n'))).toEqual(read(GUIDE))
  })

  test.each([
    ['a sentence above a list', 'Do none of these.\n\n- Force push', { leadIn: 'Do none of these.' }],
    ['a colon above a paragraph', '禁止：\n\nForce push', { leadIn: '禁止：' }],
    ['a tag', '<avoid>\n- Force push\n</avoid>\n', { headings: ['<avoid>'] }],
    ['an underlined heading', 'Никогда\n-------\n\n- Force push', { headings: ['Никогда'] }],
    ['a mark before bold', '❌ **Bad**\n\nOne.\n\n- Force push', { headings: ['❌ Bad'] }],
  ])('keeps what %s says of a passage', (_, text, expected) => {
    expect(read(text).at(-1)).toMatchObject({ text: expect.stringContaining('Force push'), ...expected })
  })
})

describe('the sources of a project', () => {
  const rule = (name: string) => `- A rule of ${name}.\n`

  test('are its instruction files at any depth, and what the settings add or take out', async () => {
    const names = [
      'AGENTS.md',
      'REVIEW.md',
      '.cursor/BUGBOT.md',
      '.kiro/steering/api.md',
      'web/CLAUDE.md',
      'guide/style.md',
    ]
    const others = [
      'README.md',
      'CLAUDE.local.md',
      'old/AGENTS.md',
      'out/AGENTS.md',
      'node_modules/a/AGENTS.md',
      'lib/AGENTS.md',
    ]
    const files = Object.fromEntries([...names, ...others].map((name) => [name, rule(name)]))
    const shop = withSources({ ...files, '.gitignore': 'out/\n.cursor/\n', 'lib/.git': 'gitdir: elsewhere' }, [
      'guide/*.md',
      '!old',
    ])
    const { passages } = await shop.rulebook()
    expect(Object.fromEntries(passages.map(({ path, scope }) => [path, scope]))).toEqual({
      ...Object.fromEntries(names.map((name) => [name, []])),
      'web/CLAUDE.md': ['web'],
    })
  })

  test("are about their own folder even below a client's", async () => {
    const shop = withSources({
      '.github/workflows/AGENTS.md': rule('jobs'),
      '.github/copilot-instructions.md': rule('all'),
    })
    expect([(await shop.passage('jobs')).scope, (await shop.passage('all')).scope]).toEqual([['.github/workflows'], []])
  })

  test('keep the globs of their front matter, exclusions included, and pass them to what they import', async () => {
    const shop = withSources({
      'web/.claude/rules/docs.md': '---\npaths:\n  - "src/**/*.ts"\n  - "!src/made/**"\n---\n- Write a comment.\n',
      'api/CLAUDE.md': '@../docs/errors.md\n',
      'docs/errors.md': rule('errors'),
    })
    expect((await shop.passage('comment')).scope).toEqual(['web/src/**/*.ts', '!web/src/made'])
    expect(await shop.passage('errors')).toMatchObject({ path: 'docs/errors.md', scope: ['api'] })
  })

  test('follow an edit, a new file in an old folder and a removal', async () => {
    const shop = withSources({ 'AGENTS.md': rule('one'), 'a/b/c.ts': '' })
    const texts = async () => (await shop.rulebook()).passages.map(({ text }) => text)
    const settled = async () => (await shop.rulebook()) === (await shop.rulebook())
    await expect.poll(settled).toBe(true)
    shop.write({ 'AGENTS.md': rule('two') })
    expect(await texts()).toEqual(['- A rule of two.'])
    await expect.poll(settled).toBe(true)
    shop.write({ 'a/b/AGENTS.md': rule('b') })
    rmSync(join(shop.root, 'AGENTS.md'))
    expect(await texts()).toEqual(['- A rule of b.'])
  })

  test('give a linked or copied file once', async () => {
    const shop = withSources({
      'AGENTS.md': `# AGENTS.md\n\n${rule('all')}`,
      'GEMINI.md': `# GEMINI.md\n\n${rule('all')}`,
    })
    symlinkSync('AGENTS.md', join(shop.root, 'CLAUDE.md'))
    expect((await shop.rulebook()).passages).toMatchObject([
      { path: 'AGENTS.md', copies: [{ path: 'GEMINI.md', line: 3 }] },
    ])
  })

  test('name one that is too large, conflicted, not UTF-8 or a link to something else, and the rest answer', async () => {
    const shop = withSources({
      'AGENTS.md': `${rule('root')}\n<<<<<<< ours\n- Use tabs.\n=======\n- Use spaces.\n>>>>>>> theirs\n`,
      'a/AGENTS.md': 'x'.repeat(3 * 2 ** 20),
      'b/AGENTS.md': Buffer.from([0x2d, 0x20, 0xcf, 0xf0]),
      '.env': 'KEY=1',
    })
    mkdirSync(join(shop.root, 'c'))
    symlinkSync('../.env', join(shop.root, 'c/AGENTS.md'))
    const { passages, problems } = await shop.rulebook()
    expect(passages.map(({ text }) => text)).toEqual(['- A rule of root.'])
    expect(problems.map(({ file, message }) => [file, message])).toEqual([
      ['AGENTS.md', expect.stringContaining('merge conflict')],
      ['a/AGENTS.md', expect.stringContaining('2 MiB')],
      ['b/AGENTS.md', expect.stringContaining('UTF-8')],
      ['c/AGENTS.md', expect.stringContaining('link')],
    ])
  })
})
