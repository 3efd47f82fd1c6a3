import { forEachDiagnostic, linter, nextDiagnostic, type Action, type Diagnostic } from '@codemirror/lint'
import { StateEffect, type Extension, type Text } from '@codemirror/state'
import { keymap, type EditorView } from '@codemirror/view'
import type { LintFix, LintIssue } from '../../../../src-main/notes/issue'
import { call } from '../../../app/bridge'
import { notePath } from './links'
import { offsetAt } from './offsets'
import { engineText } from '../../../ui/engine-text/engine-text'

/** Other notes changed, so this one's links may have broken or mended. */
export const recheck = StateEffect.define()

function fixAction(checked: Text, { title, edits }: LintFix): Action {
  const changes = edits.map(({ from, to, insert }) => ({
    from: offsetAt(checked, from.line, from.column),
    to: to.line > checked.lines ? checked.length : offsetAt(checked, to.line, to.column),
    insert,
  }))
  return {
    name: engineText(title),
    apply(view) {
      if (view.state.readOnly || !view.state.doc.eq(checked)) return
      view.dispatch({ changes, userEvent: 'input.fix' })
      view.focus()
    },
  }
}

function toDiagnostic(doc: Text, issue: LintIssue): Diagnostic {
  const { line, column, endColumn, severity, fix } = issue
  const from = offsetAt(doc, line, column)
  const to = Math.max(from, offsetAt(doc, line, endColumn ?? Infinity))
  return { from, to, severity, message: engineText(issue), actions: fix?.edits.length ? [fixAction(doc, fix)] : [] }
}

function fixThisLine(view: EditorView): boolean {
  const line = view.state.doc.lineAt(view.state.selection.main.head)
  const actions: Action[] = []
  forEachDiagnostic(view.state, (diagnostic, from, to) => {
    if (from <= line.to && to >= line.from) actions.push(...(diagnostic.actions ?? []))
  })
  actions[0]?.apply(view, line.from, line.to)
  return actions.length > 0
}

export function problems(projectId: string): Extension {
  async function check({ state }: EditorView): Promise<Diagnostic[]> {
    const checked = await call(projectId, 'checkNote', { path: state.facet(notePath), text: state.doc.toString() })
    if (!checked.ok) return [{ from: 0, to: 0, severity: 'error', message: engineText(checked.error) }]
    return checked.value.issues.map((issue) => toDiagnostic(state.doc, issue))
  }

  return [
    linter(check, {
      delay: 250,
      needsRefresh: ({ transactions }) => transactions.some(({ effects }) => effects.some((one) => one.is(recheck))),
    }),
    keymap.of([
      { key: 'F8', run: nextDiagnostic },
      { key: 'Mod-.', run: fixThisLine },
    ]),
  ]
}
