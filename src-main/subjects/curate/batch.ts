import { PkError } from '../../base/errors'
import { excerpt } from '../../base/text/excerpt'
import type { Context } from '../define'
import { readRulebook } from '../rules/read-rulebook'
import { listedSources, type Passage } from '../rules/rulebook'
import { triggersPathOf } from '../rules/save-curation'
import { isCurated } from '../rules/triggers'
import { INSTRUCTIONS } from './instructions'
import { layoutFor, type Layout } from './layout'
import { pendingNotes } from './notes'

/** A passage or note that lacks triggers. */
export interface Pending {
  id: string
  kind: 'passage' | 'note'
  source: string
  line: number
  text: string
  headings: string[]
  leadIn: string
  scope: string[]
}

export interface Batch {
  pending: Pending[]
  /** How many more come after this batch. */
  remaining: number
  /** The `after` of the next batch, if there is one. */
  next: string | null
  instructions: string
  howToAnswer: string
  layout: Layout
  /** Faults of sources and triggers files. What they touch is in no batch. */
  warnings: string[]
}

const USUAL_COUNT = 50
/** Long passages make a batch of fewer, unless a limit is given. */
const USUAL_CHARACTERS = 30_000
/** The start of a long table or listing tells when it matters. */
const MAX_TEXT = 2000

const HOW_TO_ANSWER = 'Send the JSON to "pk curate --input -" on standard input, or save it and name the file.'

export async function curateBatch({ project }: Context, input: { limit?: number; after?: string }): Promise<Batch> {
  const reading = readRulebook(project, await listedSources(project))
  const { sources, passages, problems } = reading.rulebook
  const isDamaged = (source: string): boolean =>
    !!reading.triggersFiles.get(triggersPathOf(project, reading, source))?.problems.length
  const unwritable = new Set(sources.filter(isDamaged))
  let waiting = [
    ...passages.filter(({ curation, path }) => !isCurated(curation) && !unwritable.has(path)).map(pendingPassage),
    ...pendingNotes(project),
  ]
  if (input.after) {
    // Those that have triggers by now still mark a place.
    const order = [...passages, ...project.vault.nodes()].map(({ id }) => id)
    const passed = new Set(order.slice(0, order.indexOf(input.after) + 1))
    if (passed.size === 0) throw new PkError('not-found', `after: no passage or note has the id "${input.after}".`)
    waiting = waiting.filter(({ id }) => !passed.has(id))
  }

  const shortened = waiting.map((one) => ({ ...one, text: excerpt(withoutPadding(one.text), MAX_TEXT) }))
  const pending = shortened.slice(0, batchSize(shortened, input.limit))
  const remaining = waiting.length - pending.length
  return {
    pending,
    remaining,
    next: (remaining > 0 && pending.at(-1)?.id) || null,
    instructions: INSTRUCTIONS,
    howToAnswer: HOW_TO_ANSWER,
    layout: await layoutFor(project, pending),
    warnings: problems.map(({ file, line, message }) => `${file}:${line}: ${message}`),
  }
}

function pendingPassage({ id, path, line, text, headings, leadIn, scope }: Passage): Pending {
  return { id, kind: 'passage', source: path, line, text, headings, leadIn, scope }
}

/** A formatter may fill most of a table with spaces and dashes. */
function withoutPadding(text: string): string {
  return text.replace(/^\|.*/gm, (row) => row.replace(/ {2,}/g, ' ').replace(/-{4,}/g, '---'))
}

/** A batch ends with a section, unless that would leave it under half full. */
function batchSize(waiting: Pending[], limit: number | undefined): number {
  let characters = 0
  const tooLong = waiting.findIndex(({ text }) => (characters += text.length) > USUAL_CHARACTERS)
  const most = limit ?? Math.min(USUAL_COUNT, tooLong < 0 ? Infinity : tooLong)
  if (most >= waiting.length) return waiting.length
  const sections = waiting.slice(0, most + 1).map(({ source, headings }) => JSON.stringify([source, headings]))
  const end = sections.findLastIndex((section) => section !== sections.at(-1)) + 1
  return end > most / 2 ? end : most
}
