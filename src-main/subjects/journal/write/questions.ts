import { oneLine } from '../../../base/text/excerpt'
import { applySplices, nextLineStart, toLf } from '../../../base/text/positions'
import { escapeInline, escapeLine } from '../../../notes/memory/escapes'
import { readOutline } from '../../../notes/memory/outline'
import { readQuestions, type Question } from '../../../notes/memory/questions'
import { within } from '../../../notes/memory/sections'
import type { QuestionChanges } from '../../../notes/memory/update'
import { foldName, matcher, NO_QUESTIONS, QUESTION_SECTIONS } from '../../../notes/memory/vocabulary'
import { addToSection, insertAt, replaceSpan } from './blocks'
import { languageOf, type Language } from './language'

const saysNoQuestions = matcher({ none: NO_QUESTIONS })

/** Punctuation counts, since "C" and "C++" are different things to ask about. */
function plain(text: string): string {
  return oneLine(text)
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s?.。]+$/, '')
}

const namesOf = ({ text, question }: Question): string[] => [text, question].map(plain)

/** The whole text of the one question that `name` is, or is a part of. */
export function findQuestion(text: string, name: string): string | undefined {
  const { questions, deferred } = readQuestions(text)
  const all = [...questions, ...deferred]
  const exact = all.filter((question) => namesOf(question).includes(plain(name)))
  const matches = exact.length
    ? exact
    : all.filter((question) => foldName(name) && foldName(question.text).includes(foldName(name)))
  return matches.length === 1 ? matches[0]?.text : undefined
}

export function changeQuestions(original: string, changes: QuestionChanges): string {
  return changeQuestionsInTurn(original, [changes]).text
}

interface Item {
  names: string[]
  written: string
  /** Where the file has it. None for one that is still to be written. */
  stored?: Question
}

/** A list in order, with its items by name. */
class QuestionList {
  readonly items = new Set<Item>()
  private readonly byName = new Map<string, Set<Item>>()

  add(item: Item): void {
    this.items.add(item)
    for (const name of item.names) this.byName.set(name, (this.byName.get(name) ?? new Set<Item>()).add(item))
  }

  find(name: string): Item | undefined {
    return this.byName.get(plain(name))?.values().next().value
  }

  take(name: string): Item | undefined {
    const item = this.find(name)
    if (!item) return undefined
    this.items.delete(item)
    for (const own of item.names) this.byName.get(own)?.delete(item)
    return item
  }
}

/**
 * Reads and writes the file once, and tells which turns changed something. A question that is no longer there is
 * passed over: another branch may have resolved it.
 */
export function changeQuestionsInTurn(
  original: string,
  turns: QuestionChanges[],
): { text: string; changed: boolean[] } {
  const file = readQuestions(original)
  const lists = { deferred: new QuestionList(), open: new QuestionList() }
  const itemOf = (stored: Question): Item => ({
    names: namesOf(stored),
    written: toLf(original.slice(stored.start, stored.end)),
    stored,
  })
  for (const question of file.questions) lists.open.add(itemOf(question))
  for (const question of file.deferred) lists.deferred.add(itemOf(question))
  const changed = turns.map((turn) => takeTurn(lists.open, lists.deferred, turn))

  const section = file.sections.find(({ key }) => key)
  const language = languageOf(section ? `# ${section.heading}` : original)
  const kept = new Set([...lists.open.items, ...lists.deferred.items].map(({ stored }) => stored))
  const lastOpen = file.questions.some((question) => kept.has(question)) ? undefined : file.questions.at(-1)
  const cuts = [...file.questions, ...file.deferred]
    .filter((question) => !kept.has(question))
    .sort((a, b) => a.start - b.start)
    .map(({ start, end }) =>
      start === lastOpen?.start
        ? { start, end, insert: `- ${NO_QUESTIONS[language][0]}` }
        : { start, end: nextLineStart(original, end), insert: '' },
    )
  let text = applySplices(original, cuts)
  for (const list of ['deferred', 'open'] as const) {
    const added = [...lists[list].items].filter(({ stored }) => !stored).map(({ written }) => written)
    if (added.length) text = withItem(text, list, added.join('\n'), language)
  }
  return { text, changed }
}

function takeTurn(
  open: QuestionList,
  deferred: QuestionList,
  { resolve = [], defer = [], add = [] }: QuestionChanges,
): boolean {
  let changed = false
  for (const name of resolve) if (open.take(name) ?? deferred.take(name)) changed = true
  for (const name of defer) {
    const item = open.take(name)
    if (!item) continue
    deferred.add({ ...item, stored: undefined })
    changed = true
  }
  for (const question of add.map(oneLine).filter(Boolean)) {
    if (open.find(question)) continue
    deferred.take(question)
    const written = `- ${/^(?:`{3}|~{3})/.test(question) ? escapeLine(question) : escapeInline(question)}`
    open.add({ names: [plain(question), ...readQuestions(written).questions.flatMap(namesOf)], written })
    changed = true
  }
  return changed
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
