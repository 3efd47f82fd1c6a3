import { pkCommand } from '../../../base/text/shell'
import { describeDrift, type DriftState } from '../../drift/drift'
import type { LintRule } from '../rule'

const ADVICE: Record<DriftState, (id: string) => string> = {
  changed: (id) => `If the note still holds, run "${pkCommand('verify', [id])}".`,
  moved: () => 'Run "pk drift --fix" to follow it.',
  missing: () => 'Cite other code, or archive the note.',
}

function driftRule(state: DriftState): LintRule {
  return {
    code: `drift-${state}`,
    severity: 'warning',
    on: 'every-note',
    check: (note, facts) =>
      (facts.drift.get(note.path) ?? [])
        // A whole file that is gone has a finding of its own.
        .filter((cited) => cited.state === state && (state !== 'missing' || facts.exists(cited.path)))
        .map((cited) => ({
          line: cited.line,
          message: `${describeDrift(cited)} ${ADVICE[state](note.id)}`,
          evidence_path: cited.path,
        })),
  }
}

export const DRIFT_RULES: LintRule[] = [driftRule('changed'), driftRule('moved'), driftRule('missing')]
