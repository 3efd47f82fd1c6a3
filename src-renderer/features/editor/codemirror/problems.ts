import { forEachDiagnostic, linter, nextDiagnostic, type Action, type Diagnostic } from '@codemirror/lint'
import { EditorState, StateEffect, type Extension, type Text } from '@codemirror/state'
import { keymap, type EditorView } from '@codemirror/view'
import type { LintFix, LintIssue } from '../../../../src-main/notes/issue'
import { call } from '../../../app/bridge'
import { fixesOf } from '../../problems/fixes'
import { fixBar } from './fix-bar'
import { notePath } from './links'
import { offsetAt } from './offsets'
import { engineText } from '../../../ui/engine-text/engine-text'

const LINK_CODES = [
  'wiki-broken-node-link',
  'broken-file-link',
  'missing-heading',
  'memory-broken-link',
  'instruction-path-missing',
  'instruction-path-moved',
]
const DEAD_LINK = 'cm-dead-address'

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

/** A fix that comes with its edits is typed in, so that the editor's own undo takes it back. */
function actionsFor(projectId: string, doc: Text, issue: LintIssue): Action[] {
  const written = fixesOf(issue, projectId).map(({ label, run }): Action => ({
    name: label,
    apply(view) {
      view.focus()
      run()
    },
  }))
  return issue.fix?.edits.length ? written.with(0, fixAction(doc, issue.fix)) : written
}

function toDiagnostics(projectId: string, doc: Text, issue: LintIssue): Diagnostic[] {
  const { code, line, column, endColumn, severity, missing_source_evidence: missing = [] } = issue
  const from = offsetAt(doc, line, column)
  const to = Math.max(from, offsetAt(doc, line, endColumn ?? Infinity))
  const said = { severity, message: engineText(issue), markClass: LINK_CODES.includes(code) ? DEAD_LINK : undefined }
  // One issue names all the files that a note misses, and stands at the first.
  const below = missing.length > 1 ? doc.sliceString(to) : ''
  const others = missing.slice(1).flatMap((path) => {
    const at = below.indexOf(path)
    return at < 0 ? [] : [{ ...said, from: to + at, to: to + at + path.length }]
  })
  return [{ ...said, from, to, actions: actionsFor(projectId, doc, issue) }, ...others]
}

/** Where each link that leads nowhere has its address, which live preview may hide. */
export function deadLinksIn(state: EditorState): number[] {
  const places: number[] = []
  forEachDiagnostic(state, ({ markClass }, from) => {
    if (markClass === DEAD_LINK) places.push(from)
  })
  return places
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
    return checked.value.issues.flatMap((issue) => toDiagnostics(projectId, state.doc, issue))
  }

  return [
    linter(check, {
      delay: 250,
      needsRefresh: ({ transactions, startState, state }) =>
        // The phrases change with the interface language.
        startState.facet(EditorState.phrases) !== state.facet(EditorState.phrases) ||
        transactions.some(({ effects }) => effects.some((one) => one.is(recheck))),
    }),
    fixBar,
    keymap.of([
      { key: 'F8', run: nextDiagnostic },
      { key: 'Mod-.', run: fixThisLine },
    ]),
  ]
}
