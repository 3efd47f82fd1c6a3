import type { StateChanges } from '../../../notes/memory/update'
import type { Language } from './language'
import { changeQuestionsInTurn } from './questions'
import { changeState, emptyFile, stampFor, type StateFile } from './state'

/** What one pending file changes. Its language is that of a state file which it has to make. */
export interface PendingStep {
  path: string
  changes: StateChanges
  language: Language
}

export interface Replayed {
  text: string | undefined
  /** The pending files that made a difference. */
  changedBy: string[]
}

/** A state file after each of the steps in turn. It is read a bounded number of times, however many they are. */
export function replay(name: StateFile, text: string | undefined, all: PendingStep[]): Replayed {
  const steps = all.filter(({ changes }) => changes[name])
  if (!steps[0]) return { text, changedBy: [] }
  if (name !== 'questions') return replayValues(name, text, steps)
  const before = text ?? emptyFile(name, (steps.find(({ changes }) => changes.questions?.add) ?? steps[0]).language)
  const turns = steps.map(({ changes }) => changes.questions ?? {})
  const { text: after, changed } = changeQuestionsInTurn(before, turns)
  return {
    text: after === before ? text : after,
    changedBy: steps.filter((_, n) => changed[n]).map(({ path }) => path),
  }
}

function replayValues(name: 'task' | 'context', original: string | undefined, steps: PendingStep[]): Replayed {
  const values = new Map<string, unknown>()
  const settings = steps.flatMap((step) =>
    Object.entries(step.changes[name] ?? {}).flatMap(([key, value]) => {
      if (values.get(key) === value) return []
      values.set(key, value)
      return { key, step }
    }),
  )
  // A part's first value gives it its place in the file, and its last two tell whether the stamp moves.
  const parts = [...Map.groupBy(settings, ({ key }) => key).values()]
  const written = new Set(parts.flatMap((own) => [...own.slice(0, 1), ...own.slice(-2)]).map(({ step }) => step))
  let text = original
  const changedBy: string[] = []
  for (const step of new Set(settings.map(({ step }) => step))) {
    const { path, changes, language } = step
    if (written.has(step)) {
      const before = text
      text = changeState(name, text, changes, { date: name === 'task' ? stampFor(path, text) : undefined, language })
      if (text === before) continue
    }
    changedBy.push(path)
  }
  return { text, changedBy }
}
