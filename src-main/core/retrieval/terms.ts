import { newStemmer, type Stemmer } from 'snowball-stemmers'

const WORD_OR_HAN = /\p{Script=Han}+|(?:(?!\p{Script=Han})[\p{L}\p{M}\p{N}])+/gu
const CAMEL_BOUNDARY = /(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})/u

const stemmers = new Map<string, Stemmer>()

function stem(word: string): string {
  const language = /\p{Script=Cyrillic}/u.test(word) ? 'russian' : 'english'
  const stemmer = stemmers.get(language) ?? newStemmer(language)
  stemmers.set(language, stemmer)
  return stemmer.stem(word.toLowerCase().replaceAll('ё', 'е'))
}

/** Stems of words and of the parts of identifiers; Chinese, which has no spaces, as characters and their pairs. */
export function termsOf(text: string): string[] {
  return (text.normalize('NFKC').match(WORD_OR_HAN) ?? []).flatMap((word) => {
    if (/\p{Script=Han}/u.test(word)) {
      const characters = Array.from(word)
      return [...characters, ...characters.slice(1).map((second, n) => (characters[n] ?? '') + second)]
    }
    const parts = word.split(CAMEL_BOUNDARY)
    return (parts.length > 1 ? [word, ...parts] : parts).map(stem)
  })
}

export function termColumns(
  title: string,
  keywords: string,
  summary: string,
  body: string,
): [string, string, string, string] {
  const column = (text: string): string => termsOf(text).join(' ')
  return [column(title), column(keywords), column(summary), column(body)]
}
