import { unlessRefused } from '../../base/errors'
import { missingEvidenceOf } from '../../notes/evidence/missing'
import { DEFAULT_POLICY, isVolatile } from '../../notes/evidence/policy'
import { nearestFileIn, repairCandidatesIn } from '../../notes/evidence/repair-candidates'
import type { Note } from '../../notes/note'
import { groupsOf, groupsWith, remembered } from '../../notes/vault/note-groups'
import { rankOptions, type Ranking } from '../../notes/vault/ranking'
import type { Vault } from '../../notes/vault/vault'
import type { Listing } from '../../project/evidence/source-files'
import type { Project } from '../../project/project'
import { WorkingFiles } from '../drift/code-file'
import { driftStates } from '../drift/drifted-notes'
import { starterTest } from '../init/starters'
import { sourceChangeFinder } from '../rules/source-changes'
import { missingSymbolIn } from './cited-code'
import type { LintFacts } from './rule'

/** By listing, so that typing a path does not sort the project's files again at every pause. */
const finders = new WeakMap<string[], LintFacts['repairCandidates']>()

/** The facts about the project as it is saved. No file is offered for missing evidence until `withCandidates`. */
export function savedFacts(project: Project, now: Date, sources: readonly string[]): LintFacts {
  const { vault, layout } = project
  const files = new WorkingFiles(project)
  const hitQuery = "SELECT 1 FROM documents WHERE kind = 'usage' AND data ->> 'preflight_hits' > 0 LIMIT 1"
  return {
    vault,
    groups: groupsOf(vault),
    layout,
    now,
    policy: unlessRefused(() => project.policy()),
    recordsHits: project.index.rows(hitQuery).length > 0,
    drift: new Map(),
    exists: (path) => files.locate(path) !== undefined,
    repairCandidates: () => [],
    missingSymbol: (path, symbol) => missingSymbolIn(files, path, symbol),
    isStarter: () => false,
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

export async function withStarters(project: Project, facts: LintFacts): Promise<LintFacts> {
  return { ...facts, isStarter: await starterTest(project) }
}

/** Lists the project's files, but only if one of these notes misses evidence or links to a file. */
export async function withCandidates(
  project: Project,
  facts: LintFacts,
  notes: readonly Note[],
  listing: Listing,
): Promise<LintFacts> {
  if (!notes.some((note) => note.file_links.length + missingEvidenceOf(note, facts).length > 0)) return facts
  const { sourceFiles } = await import('../../project/evidence/source-files')
  const files = await sourceFiles(project, listing)
  const isLasting = (file: string): boolean => !isVolatile(file, facts.policy ?? DEFAULT_POLICY)
  const find = finders.get(files) ?? candidatesIn(files.filter(isLasting))
  finders.set(files, find)
  return { ...facts, repairCandidates: (missing) => find(missing).filter((file) => facts.exists(file)) }
}

/** Files of the same name, or else the one beside it with nearly that name. */
function candidatesIn(files: string[]): LintFacts['repairCandidates'] {
  const [nearby, namedAlike] = [nearestFileIn(files), repairCandidatesIn(files)]
  return (missing) => {
    const [near, alike] = [nearby(missing), namedAlike(missing)]
    return near && alike.length === 0 ? [near] : alike
  }
}

function rankingsIn(vault: Vault): LintFacts['ranking'] {
  const byView = remembered<Note, Map<string, Ranking>>(() => new Map())
  return (practice, view) => {
    const ranking = byView(practice).get(view) ?? rankOptions(vault, practice, view)
    byView(practice).set(view, ranking)
    return ranking
  }
}
