import { pkCommand } from '../../../base/text/shell'
import { sourceChangeMessage } from '../../rules/source-changes'
import { when, type LintRule } from '../rule'

export const sourceChanged: LintRule = {
  code: 'import-source-changed',
  severity: 'warning',
  check: (note, facts) => {
    const change = facts.sourceChange(note)
    const advice = `If the note still holds, run "${pkCommand('verify', [note.id])}".`
    return change ? when(true, note, 'imported_from', `${sourceChangeMessage(change)} ${advice}`) : []
  },
}
