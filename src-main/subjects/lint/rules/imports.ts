import { when, type LintRule } from '../rule'

export interface SourceChange {
  file: string
  /** The whole file is gone, or cannot be read. */
  missing: boolean
}

export function sourceChangeMessage({ file, missing }: SourceChange): string {
  return missing
    ? `It was imported from ${file}, which is gone or cannot be read.`
    : `The passage of ${file} that it was imported from has changed or is gone.`
}

export const sourceChanged: LintRule = {
  code: 'import-source-changed',
  severity: 'warning',
  check: (note, facts) => {
    const change = facts.sourceChange(note)
    const advice = `If the note still holds, run "pk verify ${note.id}".`
    return change ? when(true, note, 'imported_from', `${sourceChangeMessage(change)} ${advice}`) : []
  },
}
