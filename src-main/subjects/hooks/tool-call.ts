/** A change to one file, whatever the client's tool calls its parts. Paths are absolute. */
export type FileEdit = { path: string; movedTo?: string } & (
  | {
      kind: 'write'
      text: string
      /** What the file held, where the client says so after the edit. Null for a new file. */
      before?: string | null
    }
  /** A patch's hunk is a replacement too, with its context on both sides. */
  | { kind: 'replace'; replacements: Replacement[] }
  /** A deletion, or an edit whose content `pk` cannot read. */
  | { kind: 'other' }
)

export interface Replacement {
  from: string
  to: string
  /** Every occurrence, and not only the first. */
  all?: boolean
}

/** What one call of an agent's tool does, in `pk`'s words. */
export interface ToolCall {
  /** Absolute. */
  reads: string[]
  edits: FileEdit[]
  /** A line of shell, and the absolute folder in which it starts. */
  shell: { command: string; cwd: string } | null
}
