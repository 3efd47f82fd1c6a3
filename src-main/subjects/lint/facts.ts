import { unlessRefused } from '../../base/errors'
import { missingEvidenceOf } from '../../notes/evidence/missing'
import { DEFAULT_POLICY, isVolatile } from '../../notes/evidence/policy'
import { repairCandidatesIn } from '../../notes/evidence/repair-candidates'
import type { Note } from '../../notes/note'
import { groupsOf, groupsWith, remembered } from '../../notes/vault/note-groups'
import { rankOptions, type Ranking } from '../../notes/vault/ranking'
import type { Vault } from '../../notes/vault/vault'
import { evidenceLocator } from '../../project/evidence/exists'
import type { Listing } from '../../project/evidence/source-files'
import type { Project } from '../../project/project'
import { driftStates } from '../drift/drifted-notes'
import { sourceChangeFinder } from '../rules/source-changes'
import type { LintFacts } from './rule'

/** By listing, so that typing a path does not sort the project's files again at every pause. */
const finders = new WeakMap<string[], LintFacts['repairCandidates']>()

/** The facts about the project as it is saved. No file is offered for missing evidence until `withCandidates`. */
export function savedFacts(project: Project, now: Date, sources: readonly string[]): LintFacts {
  const { vault, layout } = project
  const locate = evidenceLocator(project)
  const hitQuery = "SELECT 1 FROM documents WHERE kind = 'usage' AND data ->> 'preflight_hits' > 0 LIMIT 1"
  return {
    vault,
    groups: groupsOf(vault),
    layout,
    now,
    policy: unlessRefused(() => project.policy()),
    recordsHits: project.index.rows(hitQuery).length > 0,
    drift: new Map(),
    exists: (path) => locate(path) !== undefined,
    repairCandidates: () => [],
    sourceChange: sourceChangeFinder(project, sources),
    ranking: rankingsIn(vault),
  }
}

/** The facts as they would be with this note saved. */
export function factsWith(saved: LintFacts, note: Note): LintFacts {
  const vault = saved.vault.with(note)
  return { ...saved, vault, groups: groupsWith(saved.groups, note), ranking: rankingsIn(vault) }
}

/** Reads the files that these notes have fingerprints of. */
export async function withDrift(project: Project, facts: LintFacts, notes: readonly Note[]): Promise<LintFacts> {
  return { ...facts, drift: Map.groupBy(await driftStates(project, notes), ({ file }) => file) }
}

/** Lists the project's files, but only if one of these notes misses evidence. */
export async function withCandidates(
  project: Project,
  facts: LintFacts,
  notes: readonly Note[],
  listing: Listing,
): Promise<LintFacts> {
  if (!notes.some((note) => missingEvidenceOf(note, facts).length > 0)) return facts
  const { sourceFiles } = await import('../../project/evidence/source-files')
  const files = await sourceFiles(project, listing)
  const isLasting = (file: string): boolean => !isVolatile(file, facts.policy ?? DEFAULT_POLICY)
  const find = finders.get(files) ?? repairCandidatesIn(files.filter(isLasting))
  finders.set(files, find)
  return { ...facts, repairCandidates: (missing) => find(missing).filter((file) => facts.exists(file)) }
}

function rankingsIn(vault: Vault): LintFacts['ranking'] {
  const byView = remembered<Note, Map<string, Ranking>>(() => new Map())
  return (practice, view) => {
    const ranking = byView(practice).get(view) ?? rankOptions(vault, practice, view)
    byView(practice).set(view, ranking)
    return ranking
  }
}
