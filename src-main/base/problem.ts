export type Severity = 'error' | 'warning' | 'info'

/** Lines and columns count from 1. Offsets would drift between a CRLF file and the editor. */
export interface Position {
  line: number
  column?: number
  /** One past the last character, on the same line. */
  endColumn?: number
}

/** Something wrong that a reader met in one file. Lint turns it into an issue. */
export interface Problem extends Position {
  code: string
  severity: Severity
  message: string
  /** The known word that the marked one is a slip for. */
  meant?: string
}
