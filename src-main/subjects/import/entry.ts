/** One thing that can be picked for import, as its file has it. */
export interface Entry {
  type: 'rule' | 'practice' | 'constraint'
  file: string
  line: number
  /** The headings above it, outermost first. */
  section: string[]
  title: string
  summary: string
  /** Markdown, under the headings that the note will have. */
  sections: [heading: string, markdown: string][]
  hashes: string[]
  /** Folders and globs. Empty for the whole project. */
  scope: string[]
  record?: RecordFacts
}

/** Something that a reader saw and did not take. Without a line, it is the whole file. */
export interface Omission {
  line?: number
  reason: string
}

export type OnOmission = (omission: Omission) => void

export interface RecordOption {
  title: string
  /** Its description, pros and cons. */
  text: string
  chosen: boolean
}

/** Another record, by its path or by its number in the same folder. */
export type RecordLink = string | number

interface RecordFacts {
  number?: number
  /** As written. */
  status: string
  retired: boolean
  supersededBy: RecordLink[]
  supersedes: RecordLink[]
  options: RecordOption[]
}

export function textOfEntry({ summary, sections }: Entry): string {
  return [summary, ...sections.map(([, markdown]) => markdown)].join('\n\n')
}
