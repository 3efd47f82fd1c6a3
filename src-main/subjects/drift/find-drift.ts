import { partsOfSymbol } from '../../base/code/symbols'
import { isNode } from '../../notes/layout'
import { lineOf, type Note } from '../../notes/note'
import { isRetired } from '../../notes/vault/ranking'
import { citationsOf, isTracked, type Tracked } from './citations'
import { WorkingFiles } from './code-file'
import { citedCode, holdsIn, targetOf } from './compare'
import type { DriftedCitation } from './drift'
import { MoveFinder } from './moves'

type Rooted = { readonly root: string }

/** A drifted citation, with what it takes to look into it further. */
export interface Finding {
  drifted: DriftedCitation
  note: Note
  cited: Tracked
}

/**
 * The citations of these notes whose code is not as it was verified. Retired notes have none. While the cited files
 * are as they were, it costs a read and a hash of each: no parser loads, and git does not run.
 */
export async function driftOf(project: Rooted, notes: readonly Note[]): Promise<DriftedCitation[]> {
  return (await findDrift(new WorkingFiles(project), notes)).map(({ drifted }) => drifted)
}

export function isWatched(note: Note): boolean {
  return isNode(note) && !isRetired(note)
}

export async function findDrift(files: WorkingFiles, notes: readonly Note[]): Promise<Finding[]> {
  const moves = new MoveFinder(files)
  const findings: Finding[] = []
  for (const note of notes.filter((each) => each.evidence_fingerprints.length && isWatched(each))) {
    for (const cited of citationsOf(note).filter(isTracked)) {
      const state = await stateOf(files, moves, cited)
      if (!state) continue
      const { id: node_id, title, maturity, path: file } = note
      const { path, symbol, written, fingerprint } = cited
      const place = { file, line: lineOf(note, 'source_evidence', written) }
      const drifted = { node_id, path, symbol, ...state, title, maturity, ...place }
      findings.push({ note, cited, drifted: { ...drifted, verified_commit: fingerprint.commit ?? null } })
    }
  }
  return findings
}

async function stateOf(
  files: WorkingFiles,
  moves: MoveFinder,
  cited: Tracked,
): Promise<Pick<DriftedCitation, 'state' | 'moved_to' | 'moved_symbol' | 'also_changed'> | undefined> {
  const file = files.get(cited.path)
  if (await holdsIn(file, cited)) return undefined
  if (await citedCode(file, cited)) return { state: 'changed' }
  const move = await moves.find(cited)
  if (move) return { state: 'moved', moved_to: move.to, moved_symbol: move.symbol, also_changed: move.changed }
  if (file && (await moves.isRedeclared(file, cited))) return { state: 'changed' }
  // Half-written code or a merge conflict can hide a symbol from the parser, which is no proof that it is gone.
  const name = partsOfSymbol(targetOf(cited) ?? '').at(-1)
  const isHidden = name && file && file.mentions(name) && (await file.hasSyntaxError())
  return { state: isHidden ? 'changed' : 'missing' }
}
