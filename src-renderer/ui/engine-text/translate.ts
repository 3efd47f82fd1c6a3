import type { Language } from '../../../src-main/base/language'
import { FAILURE_KINDS, FAILURES } from './failures'
import { FILE_PROBLEMS } from './file-problems'
import { FIXES } from './fixes'
import { NOTE_PROBLEMS } from './note-problems'
import { SETUP } from './setup'
import { SHARED } from './shared'
import { SOURCES } from './sources'
import { sentencesOf, specificsIn, splitSentences, type Sentence, type Wording } from './wording'

/** A failure, a problem, or words that have no code, such as a notice or the title of a fix. */
export interface EngineMessage {
  code?: string
  message: string
}

const BY_CODE: [string, Wording][] = [FAILURES, FILE_PROBLEMS, NOTE_PROBLEMS].flatMap((table) => Object.entries(table))
/** The page makes some failures itself, in the interface language. */
const OWN_WORDS = /[\p{sc=Han}\p{sc=Cyrillic}]/u
const KINDS = new Map(Object.entries(FAILURE_KINDS))

/** One message often quotes another: a refusal names the problem that stands in its way. */
export const ALL_SENTENCES = sentencesOf(...BY_CODE.map(([, wording]) => wording), FIXES, SETUP, SOURCES, SHARED)

function inWords(text: string, sentences: Sentence[], language: 'zh' | 'ru'): string | undefined {
  for (const sentence of sentences) {
    const specifics = specificsIn(text, sentence)
    if (!specifics) continue
    return sentence[language].replace(/\{(\w+)\}/g, (_, name: string) => {
      const nested = specifics[sentence.slots.indexOf(`+${name}`)]
      if (nested === undefined) return specifics[sentence.slots.indexOf(name)] ?? ''
      return inWords(nested, ALL_SENTENCES, language) ?? nested
    })
  }
  return undefined
}

/**
 * The engine speaks English, which scripts and agents rely on. A sentence that has no translation is kept, and a
 * failure that opens with one is introduced by what its code means.
 */
export function translate({ code = '', message }: EngineMessage, language: Language): string {
  if (language === 'en') return message
  const own = sentencesOf(...BY_CODE.filter(([name]) => name === code).map(([, wording]) => wording))
  const english = splitSentences(message)
  const found = english.map((text) => inWords(text, own, language) ?? inWords(text, ALL_SENTENCES, language))
  const kind = found[0] === undefined && !OWN_WORDS.test(message) ? KINDS.get(code)?.[language === 'zh' ? 0 : 1] : ''
  return [kind, ...english.map((text, n) => found[n] ?? text)]
    .filter(Boolean)
    .join(' ')
    .replace(/([。？]) /g, '$1')
}
