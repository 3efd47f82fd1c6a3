import { isEveryday, isStopWord } from '../../base/terms/common-words'
import { foldWord, isUnspaced, stem, wordsOf } from '../../base/terms/terms'
import { unique } from '../../base/text/order'
import { plainText } from './prose'

/** The words that any rule uses, whatever it is about. */
const OF_ANY_RULE =
  /^(?:must|shall|avoid|prefer|ensure|follow|using|unless|consider|general|guidelines?|rules?|conventions?|agents?|claude|gemini|chosen|важно|всегда|используй(?:те)?|правила|必须|禁止|避免|确保|规范|规则)$/

let segmenter: Intl.Segmenter | undefined

function subjectWords(markdown: string): string[] {
  const words = wordsOf(plainText(markdown).replace(/https?:\S+/g, '')).flatMap((word) => {
    if (!isUnspaced(word)) return word.length > 2 ? [foldWord(word)] : []
    segmenter ??= new Intl.Segmenter('zh', { granularity: 'word' })
    return Array.from(segmenter.segment(word), ({ segment }) => segment).filter(({ length }) => length > 1)
  })
  const isSubject = (word: string): boolean =>
    !isStopWord(word) &&
    !isEveryday(isUnspaced(word) ? word : stem(word)) &&
    !OF_ANY_RULE.test(word) &&
    !/^\d/.test(word)
  return unique(words.filter(isSubject))
}

/** Picks the words that set a text apart from the others, after one or two from its topic. */
export function keywordPicker(texts: readonly string[]): (text: string, topic: string) => string[] {
  const documentFrequency = new Map<string, number>()
  for (const word of texts.flatMap(subjectWords)) documentFrequency.set(word, (documentFrequency.get(word) ?? 0) + 1)
  const rarest = (text: string, count: number): string[] =>
    subjectWords(text)
      .sort((a, b) => (documentFrequency.get(a) ?? 0) - (documentFrequency.get(b) ?? 0))
      .slice(0, count)
  return (text, topic) => unique([...subjectWords(topic).slice(0, 2), ...rarest(text, 3)])
}
