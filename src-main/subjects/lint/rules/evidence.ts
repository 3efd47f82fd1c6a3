import { evidencePaths, evidenceRecords, withoutLocation } from '../../../notes/evidence/evidence'
import { missingEvidenceOf } from '../../../notes/evidence/missing'
import { isVolatile } from '../../../notes/evidence/policy'
import { isBuiltInType } from '../../../notes/layout'
import { lineOf, type Note } from '../../../notes/note'
import { citationsOf } from '../../drift/citations'
import { removingEvidence, removingSymbol } from '../removals'
import { replaceItem, replaceOnLine } from '../repairs'
import { isImported, isLive, isLiveAndStable, quoted, when, type LintRule, type Repair } from '../rule'

const FIELD = 'source_evidence'

/** What a record turns into when llm-wiki-for-code rewrites its note. */
const DESTROYED_RECORD = 'object Object'

export const noEvidence: LintRule = {
  code: 'node-missing-evidence',
  severity: 'warning',
  check: (note) =>
    when(
      note.source_evidence.length === 0 && isBuiltInType(note.type) && !isImported(note) && !note.remembered_by,
      note,
      FIELD,
      `It cites no code. Add the files that show it to "${FIELD}".`,
    ),
}

export const volatileEvidence: LintRule = {
  code: 'node-volatile-evidence',
  severity: 'warning',
  on: 'every-note',
  check: (note, { policy }) => {
    if (!policy || note.type === 'session') return []
    const paths = evidencePaths(note.source_evidence).filter((path) => isVolatile(withoutLocation(path), policy))
    if (paths.length === 0) return []
    const message = `The evidence policy rules out ${quoted(paths)}. Cite lasting files of the project instead.`
    return [
      {
        line: lineOf(note, FIELD, paths[0]),
        message,
        volatile_source_evidence: paths,
        removal: removingEvidence(paths),
      },
    ]
  },
}

export const missingEvidencePath: LintRule = {
  code: 'node-missing-evidence-path',
  severity: 'warning',
  repairs: true,
  check: (note, facts) => {
    const missing = missingEvidenceOf(note, facts)
    if (missing.length === 0) return []
    const candidates = missing
      .map((path): [string, string[]] => [path, facts.repairCandidates(path)])
      .filter(([, found]) => found.length)
    const moves = candidates.map(([path, [best = '']]): [string, string] => [path, best])
    let message = `The project has no ${quoted(missing)}.`
    if (moves.length) message += ` Did you mean ${quoted(moves.map(([, best]) => best))}?`
    if (missing.includes(DESTROYED_RECORD)) message += ' Another tool overwrote a record here; git history has it.'
    return [
      {
        line: lineOf(note, FIELD, missing[0]),
        message,
        missing_source_evidence: missing,
        repair_candidates: Object.fromEntries(candidates),
        repair: moves.length ? citing(note, moves) : undefined,
        removal: removingEvidence(missing),
      },
    ]
  },
}

/** A file of the same name may be another file, so only a change of letter case is certain. */
function citing(note: Note, moves: [cited: string, found: string][]): Repair {
  const certain = moves.filter(([cited, found]) => withoutLocation(cited).toLowerCase() === found.toLowerCase())
  const chosen = certain.length ? certain : moves
  return {
    title: `Cite ${quoted(chosen.map(([, found]) => found))}`,
    suggestion: certain.length === 0,
    edits: (text) =>
      chosen.flatMap(([cited, found]) =>
        replaceItem(text, note, FIELD, cited, found + cited.slice(withoutLocation(cited).length)),
      ),
  }
}

/** A symbol that was once verified is followed by drift. */
export const missingSymbol: LintRule = {
  code: 'missing-symbol',
  severity: 'warning',
  check: (note, facts) =>
    (isLive(note) ? citationsOf(note) : []).flatMap(({ written, path, symbol, fingerprint }) => {
      const missing = symbol && !fingerprint && facts.missingSymbol(path, symbol)
      if (!missing) return []
      const { meant } = missing
      const isSuffix = written.endsWith(`#${symbol}`)
      const line = lineOf(note, FIELD, isSuffix ? written : `${written}#${symbol}`)
      const before = isSuffix ? `${path}#` : ''
      const repair: Repair | undefined = meant
        ? {
            title: `Change to ${meant}`,
            suggestion: true,
            edits: (text) => replaceOnLine(text, line, before + symbol, before + meant),
          }
        : undefined
      const message = `"${path}" has no "${symbol}".${meant ? ` Did you mean "${meant}"?` : ''}`
      return [{ line, message, evidence_path: path, repair, removal: removingSymbol(written, symbol) }]
    }),
}

export const recordWithoutReason: LintRule = {
  code: 'wiki-evidence-record-missing-reason',
  severity: 'warning',
  check: (note) =>
    (isLiveAndStable(note) ? evidenceRecords(note.source_evidence) : [])
      .filter(({ reason }) => !reason?.trim())
      .map(({ path }) => ({
        line: lineOf(note, FIELD, path),
        message: `The record for "${path}" has no "reason". Say what the file shows.`,
        evidence_path: path,
      })),
}
