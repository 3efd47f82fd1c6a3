import type { Maturity } from '../../notes/layout'

export type DriftState = 'changed' | 'moved' | 'missing'

export interface Citation {
  node_id: string
  /** As the note cites it. */
  path: string
  symbol: string | null
}

export interface DriftedCitation extends Citation {
  state: DriftState
  title: string
  maturity: Maturity
  /** The note, relative to the project, and the line of the citation in it. */
  file: string
  line: number
  /** The commit at which the fingerprint was taken. */
  verified_commit: string | null
  /** For `moved`: the file that holds the code now, and whether the code differs there. */
  moved_to?: string
  also_changed?: boolean
  /** Its new name, when it became private or public, or the class around it is another. */
  moved_symbol?: string
}

export interface DriftReport {
  drifted: DriftedCitation[]
  /** Citations that could have a fingerprint, and have none. */
  unverified: number
  unverified_citations: Citation[]
  /** How many citations have a fingerprint, drifted or not. */
  tracked: number
}

export interface DriftCommit {
  commit: string
  author: string
  date: string
  subject: string
}

export interface CodeExcerpt {
  path: string
  text: string
  /** Of its first line in the file, from 1. */
  line: number
}

export interface DriftDetail extends DriftedCitation {
  /** Null when git does not have the code that was verified. */
  before: CodeExcerpt | null
  /** Null when the code is gone. */
  after: CodeExcerpt | null
  /** Null when the change is not committed, or the history does not show it. */
  commit: DriftCommit | null
  uncommitted: boolean
}

/** What fails `pk drift` without `--strict`: agents are told to follow a note whose code is gone. */
export function isBlocking({ state, maturity }: DriftedCitation): boolean {
  return state === 'missing' && maturity === 'stable'
}

/** One sentence, for lint, agents and the terminal. */
export function describeDrift({ path, symbol, state, moved_to, moved_symbol, also_changed }: DriftedCitation): string {
  const code = symbol ? `${symbol} in ${path}` : path
  if (state === 'moved')
    return `${code} moved to ${moved_to ?? ''}${moved_symbol ? ` as ${moved_symbol}` : also_changed ? ' and changed' : ''}.`
  return `${code} ${state === 'missing' ? 'is gone' : 'changed since the note was verified'}.`
}
