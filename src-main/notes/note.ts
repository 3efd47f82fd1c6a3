import type { Position, Problem } from '../base/problem'
import type { Data } from './front-matter/tree'
import { teamTypeAt } from './layout'
import { FIELD_NAMES, NOTE_FIELDS, type NoteFields } from './schema'

export interface NoteLink extends Required<Position> {
  /** A wiki link names a note; a Markdown link gives a path from this note's folder. */
  kind: 'wiki' | 'markdown'
  /** Empty for a link to a heading of the same note. */
  target: string
  heading?: string
}

interface Heading {
  level: number
  text: string
  line: number
}

/** One Markdown file of a vault: a node of the graph, a session record, or a file too broken to be either. */
export interface Note extends NoteFields {
  /** Relative to the project root, with `/`. */
  path: string
  /** Relative to the vault. */
  source_path: string
  body: string
  has_explicit_summary: boolean
  /** A broken note is listed, searched and edited, but never recommended: its fields may not be what was meant. */
  broken: boolean
  /** The keys that are not pk's, as written. A team's schema says what they mean: see `teamValues`. */
  own: Record<string, Data>
  links: NoteLink[]
  /** Relative links to files that are not Markdown, and that the note does not cite as evidence. */
  file_links: NoteLink[]
  headings: Heading[]
  /** The line of each field that is written, and of each item under `field/item`. */
  lines: Record<string, number>
  problems: Problem[]
}

const NONE: never[] = []

/** Shared between notes, which is safe because notes are never changed in memory. */
const DEFAULTS: Note = {
  ...(Object.fromEntries(FIELD_NAMES.map((name) => [name, NOTE_FIELDS[name].default])) as NoteFields),
  path: '',
  source_path: '',
  body: '',
  has_explicit_summary: false,
  broken: false,
  own: {},
  links: NONE,
  file_links: NONE,
  headings: NONE,
  lines: {},
  problems: NONE,
}

export function withDefaults(values: Partial<Note>): Note {
  return { ...DEFAULTS, ...values }
}

/** The inverse of `withDefaults`, which keeps the index small. */
export function withoutDefaults(note: Note): Partial<Note> {
  const values: Record<string, unknown> = {}
  let key: keyof Note
  for (key in note) if (note[key] !== DEFAULTS[key]) values[key] = note[key]
  return values
}

/** Where to point at a field, or at one item of it. */
export function lineOf(note: Note, field: string, item?: string): number {
  return note.lines[`${field}/${item ?? ''}`] ?? note.lines[field] ?? note.lines.id ?? 1
}

/** Without a schema, this alone tells a runbook in `runbooks/` from a page in `drafts/`, which is not pk's to read. */
export function statesTypeOfFolder({ broken, type, source_path: path }: Note): boolean {
  return !broken && type === teamTypeAt(path)
}
