import { mergeBase } from '../../base/git/merge-base'
import type { Note } from '../../notes/note'
import type { Project } from '../../project/project'
import type { Context, Planned, WriteContext } from '../define'
import { updateNode } from '../editing/nodes'
import { checkInstructionPaths, isStaleAfter, type InstructionCheck } from '../instructions/stale-paths'
import { citationsOf, type Cited } from './citations'
import { WorkingFiles } from './code-file'
import { detailOf } from './detail'
import type { Citation, DriftDetail, DriftedCitation, DriftReport } from './drift'
import { findDrift, isWatched, type Finding } from './find-drift'
import { repoint } from './repoint'
import { isFromBranch, pathsChangedSince } from './since'
import { Tracker } from './track'

interface Scope {
  id?: string
  ids?: string[]
  since?: string
}

interface Survey {
  findings: Finding[]
  /** With `since`, the paths that the branch changed. */
  changed: Set<string> | undefined
  citations: { note: Note; cited: Cited }[]
}

const citationIn = ({ id }: Note, { path, symbol }: Cited): Citation => ({ node_id: id, path, symbol })

async function survey(project: Project, files: WorkingFiles, { id, ids, since }: Scope): Promise<Survey> {
  const base = since === undefined ? undefined : await mergeBase(project.root, since)
  const changed = base === undefined ? undefined : await pathsChangedSince(project.root, base)
  const notes = (id === undefined ? ids : [id])?.map((each) => project.requireNode(each)) ?? project.vault.nodes()
  const citations = notes
    .filter(isWatched)
    .flatMap((note) => citationsOf(note).map((cited) => ({ note, cited })))
    .filter(({ note, cited }) => !changed || changed.has(cited.path) || changed.has(note.path))
  const findings: Finding[] = []
  for (const finding of await findDrift(files, [...new Set(citations.map(({ note }) => note))])) {
    if (base === undefined || (await isFromBranch(files, base, finding))) findings.push(finding)
  }
  return { findings, citations, changed }
}

export async function drift(
  { project }: Context,
  scope: Scope,
): Promise<DriftReport & { instructions: InstructionCheck }> {
  const tracker = new Tracker(project)
  const { findings, citations, changed } = await survey(project, tracker.files, scope)
  const { stale, ...read } = await checkInstructionPaths(project)
  const unverified = citations.filter(({ cited }) => !cited.fingerprint && tracker.canTrack(cited))
  return {
    drifted: findings.map(({ drifted }) => drifted),
    tracked: citations.filter(({ cited }) => cited.fingerprint).length,
    unverified: unverified.length,
    unverified_citations: unverified.map(({ note, cited }) => citationIn(note, cited)),
    instructions: { ...read, stale: stale.filter((each) => !changed || isStaleAfter(changed, each)) },
  }
}

export async function driftDetails({ project }: Context, scope: Scope): Promise<{ details: DriftDetail[] }> {
  const files = new WorkingFiles(project)
  const details: DriftDetail[] = []
  for (const finding of (await survey(project, files, scope)).findings) details.push(await detailOf(files, finding))
  return { details }
}

export async function driftFix(context: WriteContext, scope: Scope): Promise<Planned<{ fixed: DriftedCitation[] }>> {
  const { project, draft } = context
  const fixed: DriftedCitation[] = []
  for (const finding of (await survey(project, new WorkingFiles(project), scope)).findings) {
    if (finding.drifted.moved_to === undefined) continue
    repoint(context, finding)
    fixed.push(finding.drifted)
  }
  const summary = 'Repoint moved citations'
  const details = { moved: fixed.map(({ node_id }) => node_id) }
  return { result: { fixed }, change: draft.finish(summary, { log: { action: 'pk:drift', summary, details } }) }
}

/** Nobody has read these notes, so their dates of verification stay. */
export async function verifyAll(context: WriteContext): Promise<Planned<Record<'started' | 'not_found', Citation[]>>> {
  const { project, draft } = context
  const tracker = new Tracker(project)
  const result: Record<'started' | 'not_found', Citation[]> = { started: [], not_found: [] }
  for (const note of project.vault.nodes().filter(isWatched)) {
    const { fields, taken, notFound } = await tracker.track(note)
    if (taken.length) updateNode(context, note, fields)
    result.started.push(...taken.map((cited) => citationIn(note, cited)))
    result.not_found.push(...notFound.map((cited) => citationIn(note, cited)))
  }
  const summary = 'Start tracking cited code'
  const details = { citations: String(result.started.length) }
  return { result, change: draft.finish(summary, { log: { action: 'pk:govern:verify', summary, details } }) }
}
