// Seeded filler text. Its words come from the demo project and the templates, so they are as uneven as real prose.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { packageRoot } from '../../build/launcher/paths.js'

const SOURCES = {
  en: { folders: ['seed/demo/.project-knowledge', 'seed/demo/.project-memory'], word: /[A-Za-z]+/g },
  zh: { folders: ['templates/knowledge/zh', 'templates/memory/zh'], word: /\p{Script=Han}{2,6}/gu },
  ru: { folders: ['templates/knowledge/ru', 'templates/memory/ru'], word: /\p{Script=Cyrillic}+/gu },
}
const CONSONANTS = 'bdgkmprtvz'
const VOWELS = 'aiou'
const IDENTIFIERS = 50_000

function wordsIn({ folders, word }) {
  return folders.flatMap((folder) =>
    readdirSync(join(packageRoot, folder), { recursive: true })
      .filter((name) => name.endsWith('.md'))
      .sort()
      .map((name) => readFileSync(join(packageRoot, folder, name), 'utf8').replace(/^---\n[^]*?\n---\n|^#.*/gm, ''))
      .flatMap((body) => body.match(word) ?? []),
  )
}

/** A different pronounceable word for each number. */
export function identifier(number) {
  let word = ''
  for (let rest = number; rest > 0 || word.length < 6; rest = Math.floor(rest / 40)) {
    word += CONSONANTS[rest % 10] + VOWELS[Math.floor(rest / 10) % 4]
  }
  return word
}

export function proseWriter(seed) {
  const words = Object.fromEntries(Object.entries(SOURCES).map(([language, source]) => [language, wordsIn(source)]))
  let state = seed
  const chance = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647
  const upTo = (limit) => Math.floor(chance() * limit)
  const oneOf = (list) => list[upTo(list.length)]
  // One word in 25 is from a long tail, as a project's identifiers are.
  const word = (language) => (upTo(25) ? oneOf(words[language]) : identifier(Math.floor(IDENTIFIERS * chance() ** 3)))

  return {
    upTo,
    oneOf,
    keyword: () => identifier(upTo(IDENTIFIERS)),
    language: () => ['zh', 'ru'][upTo(10)] ?? 'en',
    text(language, length) {
      const [count, gap] = language === 'zh' ? [Math.ceil(length / 2), '，'] : [length, ' ']
      return Array.from({ length: count }, () => word(language)).join(gap)
    },
  }
}
