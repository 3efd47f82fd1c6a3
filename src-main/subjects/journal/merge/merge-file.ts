import { readDate } from '../../../base/text/dates'
import { stemOf } from '../../../notes/layout'
import { readDecisions } from '../../../notes/memory/decisions'
import { isPlaceholder, type Field } from '../../../notes/memory/fields'
import { readJournal } from '../../../notes/memory/journal'
import { readOutline } from '../../../notes/memory/outline'
import { readQuestions } from '../../../notes/memory/questions'
import { readTask } from '../../../notes/memory/task'
import { matcher, TASK_STATUSES } from '../../../notes/memory/vocabulary'
import { mergeEntries, type Entry } from './entries'
import { mergeLists, type Item } from './lists'
import { sidesOfConflicted, type Merged, type Sides } from './sides'

const BY_URGENCY = ['idle', 'in-progress', 'blocked']
const statusOf = matcher(TASK_STATUSES)

const ITEM_READERS = new Map([
  ['task', taskItems],
  ['questions', questionItems],
  ['index', tableRows],
])

/** Merges three versions of a memory file, all with LF endings. */
export function mergeMemoryFile(path: string, sides: Sides): Merged {
  const entriesOf = entryReader(path)
  return entriesOf ? mergeEntries(sides, entriesOf) : mergeLists(sides, ITEM_READERS.get(stemOf(path).toLowerCase()))
}

/** For a file whose earlier versions are known only from its markers. Undefined when those cannot be read. */
export function mergeConflicted(path: string, text: string): Merged | undefined {
  const sides = sidesOfConflicted(text)
  // What lies outside the markers can be half of an entry, which is no earlier version of either side's.
  return sides && mergeMemoryFile(path, entryReader(path) ? { ...sides, base: '' } : sides)
}

function entryReader(path: string): ((text: string) => Entry[]) | undefined {
  const stem = stemOf(path).toLowerCase()
  if (stem === 'decisions') {
    return (text) => readDecisions(text).decisions.map((one) => ({ ...one, name: one.date + one.title }))
  }
  if (stem !== 'sessions' && !(/(?:^|\/)archive\//i.test(path) && stem !== 'index')) return undefined
  return (text) => readJournal(text).entries.map((one) => ({ ...one, name: one.sessionId ?? one.date + one.title }))
}

function taskItems(text: string): Item[] {
  const { task } = readTask(text)
  return [...task.fields, ...task.last.fields].map((field) => ({
    ...field,
    key: field.key ?? undefined,
    isFiller: isPlaceholder(field.value),
    rank: rankOf(field),
  }))
}

function rankOf({ key, value }: Field): string | undefined {
  if (value.includes('\n')) return undefined
  const status = key === 'status' && statusOf(value)
  if (status) return String(BY_URGENCY.indexOf(status))
  const reading = key === 'updated' ? readDate(value) : undefined
  return reading && 'date' in reading ? reading.date : undefined
}

function questionItems(text: string): Item[] {
  const { questions, deferred, placeholders } = readQuestions(text)
  return [...questions, ...deferred, ...placeholders.map((span) => ({ ...span, isFiller: true }))]
}

function tableRows(text: string): Item[] {
  return readOutline(text).lines.filter((line) => line.kind === 'text' && line.text.startsWith('|'))
}
