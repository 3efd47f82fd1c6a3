/**
 * The engine's sentences, each with its Chinese and Russian. `{name}` stands for a specific, which is kept as it is,
 * and `{+name}` for more of the engine's words, which are translated in turn.
 */
export type Wording = Record<string, [zh: string, ru: string]>

const SLOT = /\{(\+?\w+)\}/

export interface Sentence {
  /** The fixed words before, between and after the slots. */
  words: string[]
  slots: string[]
  zh: string
  ru: string
}

/** Those with the most fixed words come first, so that a general sentence does not take a particular one's text. */
export function sentencesOf(...wordings: Wording[]): Sentence[] {
  return wordings
    .flatMap((wording) => Object.entries(wording))
    .map(([english, [zh, ru]]) => {
      const parts = english.split(SLOT)
      return { words: parts.filter((_, n) => n % 2 === 0), slots: parts.filter((_, n) => n % 2 === 1), zh, ru }
    })
    .sort((a, b) => b.words.join('').length - a.words.join('').length)
}

/** What stands in each slot, if the text is this sentence. One pass, however long a user's value is. */
export function specificsIn(text: string, { words }: Sentence): string[] | undefined {
  const [first = '', ...between] = words
  const last = between.pop()
  if (last === undefined) return text === first ? [] : undefined
  if (!text.startsWith(first) || !text.endsWith(last) || text.length < first.length + last.length) return undefined
  let rest = text.slice(first.length, text.length - last.length)
  const specifics: string[] = []
  for (const fixed of between) {
    const at = rest.indexOf(fixed)
    if (at < 0) return undefined
    specifics.push(rest.slice(0, at))
    rest = rest.slice(at + fixed.length)
  }
  return [...specifics, rest]
}

/** A full stop inside quotes belongs to the user's text. */
export function splitSentences(message: string): string[] {
  const sentences: string[] = []
  let start = 0
  let isQuoted = false
  for (const { 0: sign, index } of message.matchAll(/"|[.?]\s+/g)) {
    if (sign === '"') isQuoted = !isQuoted
    else if (!isQuoted) {
      sentences.push(message.slice(start, index + 1))
      start = index + sign.length
    }
  }
  return [...sentences, message.slice(start)].filter(Boolean)
}
