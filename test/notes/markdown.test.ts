import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { findHeadings, findWikiLinks, readMarkdown } from '../../src-main/notes/markdown'

test('a wiki link gives its whole span, target, heading and label', () => {
  const text = 'See ![[ api #Errors|the client]].'
  const [link] = findWikiLinks(text)
  expect(link).toMatchObject({ embed: true, target: 'api', heading: 'Errors', label: 'the client' })
  expect(text.slice(link.start, link.end)).toBe('![[ api #Errors|the client]]')
  expect(text.slice(link.targetSpan.start, link.targetSpan.end)).toBe('api')
})

test.each([
  ['[[opt-a\\|A]] \\[[opt-b]]', ['opt-a']],
  ['`[[a]]` <!-- [[b]] --> ``[[c]]`` [[d]]\n\n```\n[[e]]\n```', ['d']],
  ['<details>\n[[a]]\n</details>\n\n`b`', ['a']],
])('the links in %j are %j', (text, targets) => {
  expect(findWikiLinks(text).map(({ target }) => target)).toEqual(targets)
})

test.each(['\n', '\r\n'])('underlined headings count, and those in code or quotes do not (%j)', (ending) => {
  const text = 'One\n===\n\n## Two ##\n\n```\n# no\n```\n\n> # no\n\nThree\n---\n'.replaceAll('\n', ending)
  expect(findHeadings(text).map((found) => [found.level, found.text, text.slice(found.start, found.end)])).toEqual([
    [1, 'One', `One${ending}===`],
    [2, 'Two', '## Two ##'],
    [2, 'Three', `Three${ending}---`],
  ])
})

test('text that needs no parse reads as it does when parsed', async () => {
  const pieces = fc.constantFrom(
    '\n',
    '\r\n',
    '\n# ',
    '\n- a',
    '\n> a',
    '[[',
    ']]',
    '[[a]]',
    '[',
    '!',
    '|',
    '#',
    '\\',
    'a',
  )
  const property = fc.property(fc.array(pieces, { size: 'medium' }), (parts) => {
    const [plain, parsed] = [readMarkdown(parts.join('')), readMarkdown(`${parts.join('')}\n\n\`code\``)]
    expect([parsed.headings, parsed.wikiLinks]).toEqual([plain.headings, plain.wikiLinks])
  })
  await fc.assert(property, { seed: 1, numRuns: 500 })
})

test.each(['<!-- ', '<? ', '<ab:', '[[', '[', '![[a', '`'])('a long run of %j leaves the link after it', (opener) => {
  const links = findWikiLinks(`\`a\` ${opener.repeat(40_000)} [[b]]`)
  expect(links.map(({ target }) => target)).toEqual(['b'])
})

test('code and comments are told from links on every line of a quote', () => {
  const links = findWikiLinks('> `[[a]]` [[b]]\n> <!-- [[c]]\n> --> `[[d]]\n> ` [[e]]\n> ---\n')
  expect(links.map(({ target }) => target)).toEqual(['b', 'e'])
})
