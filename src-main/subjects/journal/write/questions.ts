import { oneLine } from '../../../base/text/excerpt'
import { escapeInline, escapeLine } from '../../../notes/memory/escapes'
import { readOutline } from '../../../notes/memory/outline'
import { readQuestions, type Question } from '../../../notes/memory/questions'
import { within } from '../../../notes/memory/sections'
import type { QuestionChanges } from '../../../notes/memory/update'
import { foldName, matcher, NO_QUESTIONS, QUESTION_SECTIONS } from '../../../notes/memory/vocabulary'
import { addToSection, insertAt, removeLines, replaceSpan } from './blocks'
import { languageOf, type Language } from './language'

const saysNoQuestions = matcher({ none: NO_QUESTIONS })

/** Punctuation counts, since "C" and "C++" are different things to ask about. */
function plain(text: string): string {
  return oneLine(text)
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s?.。]+$/, '')
}

function isNamed({ text, question }: Question, name: string): boolean {
  return [text, question].map(plain).includes(plain(name))
}

/** The whole text of the one question that `name` is, or is a part of. */
export function findQuestion(text: string, name: string): string | undefined {
  const { questions, deferred } = readQuestions(text)
  const all = [...questions, ...deferred]
  const exact = all.filter((question) => isNamed(question, name))
  const matches = exact.length
    ? exact
    : all.filter((question) => foldName(name) && foldName(question.text).includes(foldName(name)))
  return matches.length === 1 ? matches[0]?.text : undefined
}

/** A question that is no longer there is passed over: another branch may have resolved it. */
export function changeQuestions(original: string, { resolve = [], defer = [], add = [] }: QuestionChanges): string {
  const [section] = readQuestions(original).sections.filter(({ key }) => key)
  const language = languageOf(section ? `# ${section.heading}` : original)
  let text = original
  const find = (list: 'questions' | 'deferred', name: string): Question | undefined =>
    readQuestions(text)[list].find((question) => isNamed(question, name))

  for (const name of resolve) {
    const found = find('questions', name) ?? find('deferred', name)
    if (found) text = without(text, found, language)
  }
  for (const name of defer) {
    const found = find('questions', name)
    if (!found) continue
    const written = text.slice(found.start, found.end).replace(/\r\n?/g, '\n')
    text = withItem(without(text, found, language), 'deferred', written, language)
  }
  for (const question of add.map(oneLine).filter(Boolean)) {
    if (find('questions', question)) continue
    const deferred = find('deferred', question)
    if (deferred) text = without(text, deferred, language)
    const item = /^(?:`{3}|~{3})/.test(question) ? escapeLine(question) : escapeInline(question)
    text = withItem(text, 'open', `- ${item}`, language)
  }
  return text
}

function without(text: string, question: Question, language: Language): string {
  const { questions } = readQuestions(text)
  const isLastOpen = questions.length === 1 && questions[0]?.start === question.start
  return isLastOpen ? replaceSpan(text, question, `- ${NO_QUESTIONS[language][0]}`) : removeLines(text, question)
}

function withItem(text: string, list: 'open' | 'deferred', item: string, language: Language): string {
  const { questions, deferred, placeholders, sections } = readQuestions(text)
  const last = (list === 'open' ? questions : deferred).at(-1)
  if (last) return insertAt(text, last.end, `\n${item}`)
  const section = sections.find(({ key }) => key === list)
  const emptyNotes = readOutline(text).lines.filter(
    (line) => line.kind === 'text' && !line.text.startsWith('#') && saysNoQuestions(line.text),
  )
  const filler = [...placeholders, ...emptyNotes].find((span) =>
    section ? within(section, span) : list === 'open' && !sections.some((other) => within(other, span)),
  )
  return filler
    ? replaceSpan(text, filler, item)
    : addToSection(text, section, QUESTION_SECTIONS[list][language][0], item)
}
