import { lineOf } from '../../../notes/note'
import { globProblem } from '../../rules/glob-problem'
import type { LintRule } from '../rule'

export const invalidGlob: LintRule = {
  code: 'invalid-glob',
  severity: 'warning',
  check: (note) =>
    (['applies_when', 'does_not_apply_when'] as const).flatMap((field) =>
      note[field].path_prefixes.flatMap((pattern) => {
        const message = globProblem(pattern)
        return message ? [{ line: lineOf(note, field, pattern), message }] : []
      }),
    ),
}
