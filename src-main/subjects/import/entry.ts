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
  /** Those of `hashes` that name its own blocks, and not its headings or lead-ins. */
  ownHashes?: string[]
  /** Folders and globs. Empty for the whole project. */
  scope: string[]
  /** Without the headings that `title` and `summary` start with. The id is made from this title. */
  bare?: { title: string; summary: string }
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
  /** Another of the listed options is known to be the chosen one. */
  passedOver: boolean
}

/** Another record, by its path or by its number in the same folder. */
export type RecordLink = string | number

export interface RecordStanding {
  /** As written. */
  status: string
  /** Not in force: turned down, replaced, not decided yet, or of a status that is not known. */
  retired: boolean
  /** In force, but its status says that a part of it is not. */
  inPart: boolean
  supersededBy: RecordLink[]
  /** Records that, by its own account, replace only a part of it. */
  partlySupersededBy: RecordLink[]
  supersedes: RecordLink[]
  /** Records of which it replaces only a part, and the sentence that says so. */
  amends: { links: RecordLink[]; sentence: string }[]
}

interface RecordFacts extends RecordStanding {
  number?: number
  options: RecordOption[]
}

export function textOfEntry({ summary, sections }: Entry): string {
  return [summary, ...sections.map(([, markdown]) => markdown)].join('\n\n')
}
