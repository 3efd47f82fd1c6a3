import { lineEndAt } from '../../../base/text/positions'
import { readTask, type TaskKey } from '../../../notes/memory/task'
import { TASK_PARTS, type TaskChanges } from '../../../notes/memory/update'
import { NOTHING, TASK_FIELDS, TASK_SECTIONS } from '../../../notes/memory/vocabulary'
import { addToSection, bullet, setField } from './blocks'
import { languageOf } from './language'

/** `date` goes into the file's stamp, if it has one and something changed. */
export function changeTask(original: string, changes: TaskChanges, date: string | undefined): string {
  const language = languageOf(original, readTask(original).task.fields)
  let text = original
  for (const key of ['status', ...TASK_PARTS] as const) {
    if (changes[key] === undefined) continue
    const { task } = readTask(text)
    const given = changes[key]?.trim() || null
    if (given === task[key]) continue
    const value = given ?? NOTHING[language][0]
    const [field, ...repeats] = task.fields.filter((candidate) => candidate.key === key)
    if (field) text = key === 'status' ? setWord(text, key, value) : setField(text, [field, ...repeats], value)
    else {
      const home = key === 'status' ? 'now' : 'open'
      const label = TASK_FIELDS[key][language][0]
      const line = key === 'status' ? `${label}: ${value}` : bullet(label, value)
      const section = task.sections.find((candidate) => candidate.key === home)
      text = addToSection(text, section, TASK_SECTIONS[home][language][0], line)
    }
  }
  return date && text !== original ? setWord(text, 'updated', date) : text
}

/** Only the first line of a status or stamp is its value. Remarks below it stay. */
function setWord(text: string, key: TaskKey, value: string): string {
  const field = readTask(text).task.fields.find((candidate) => candidate.key === key)
  if (!field) return text
  const wordAt = field.valueStart + Math.max(0, text.slice(field.valueStart, field.end).search(/\S/))
  return setField(text, [{ ...field, end: lineEndAt(text, wordAt) }], value)
}
