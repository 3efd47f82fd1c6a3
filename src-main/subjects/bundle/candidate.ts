import type { Label } from '../../notes/vault/labels'
import type { CodeExcerpt } from '../drift/drift'
import type { PassageContext } from '../rules/show-passages'
import type { Reason } from './reasons'

export const FORMATS = ['md', 'xml', 'json'] as const
export type Format = (typeof FORMATS)[number]
export const DEFAULT_BUDGET = 2000

/** In order of need, which is also the order of the text. */
export const SECTIONS = [
  'project',
  'rules',
  'task',
  'practices',
  'rejected',
  'decisions',
  'notes',
  'sessions',
  'index',
] as const
export type Section = (typeof SECTIONS)[number]

export interface Subject {
  id: string
  type: string
  title: string
  labels: Label[]
  /** Only for a passage of a source. */
  passage?: PassageContext
}

export interface Content extends Subject {
  /** The shortest text that stands for the note. */
  summary: string
  /** The whole note, summary included. */
  full: string
  /** Each `path` or `path#symbol`. */
  evidence: string[]
}

export interface Excerpt extends CodeExcerpt {
  symbol: string
}

/** Something that a bundle could hold. */
export interface Candidate extends Content {
  section: Section
  reason: Reason
  /** In the bundle whatever else must go. */
  pinned?: boolean
  /** The practice that an option belongs to. The option is left out when its practice does not fit. */
  practice?: string
  /** The source of the symbols that it cites, when asked for. */
  code?: Excerpt[]
}

/** A candidate as it stands in the text. */
export interface Block {
  candidate: Candidate
  whole: boolean
  cited: boolean
  code?: Excerpt[]
}
