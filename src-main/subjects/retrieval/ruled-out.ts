import type { Note } from '../../notes/note'
import { conditionsMet, readIntent } from './intent'
import { analysedPart } from './query'

/** Whether a note's `does_not_apply_when` names this kind of work. One file of another technology makes it apply. */
export function ruledOutFor(task: string, files: { path: string }[]): (note: Note) => boolean {
  const text = analysedPart(task)
  return ({ does_not_apply_when: unless }) => {
    if (unless.task_kinds.length + unless.technologies.length === 0) return false
    const intent = readIntent(text, [])
    const ofFiles = files.map(({ path }) => readIntent(text, [path]).technologies)
    return (files.length > 0 ? ofFiles : [intent.technologies]).every(
      (technologies) => conditionsMet(unless, { ...intent, technologies }, text).length > 0,
    )
  }
}
