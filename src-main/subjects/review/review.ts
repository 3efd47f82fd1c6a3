import { readProjectText } from '../../base/files/read'
import { unlessUnreadable } from '../../base/files/unreadable'
import { blobText } from '../../base/git/file-history'
import { mergeBase } from '../../base/git/merge-base'
import { runGit, splitNul } from '../../base/git/run-git'
import { typedFields } from '../../notes/front-matter/typed'
import { NOTE_FOLDERS, PROFILE_FILE, teamTypeOfFolder } from '../../notes/layout'
import type { Note } from '../../notes/note'
import { openEdits } from '../../notes/proposal'
import { readNote } from '../../notes/read-note'
import { isScanned } from '../../project/index/scan'
import type { Project } from '../../project/project'
import type { Context } from '../define'
import { WorkingFiles } from '../drift/code-file'
import type { DriftedCitation } from '../drift/drift'
import { driftStates } from '../drift/drifted-notes'
import { findDrift } from '../drift/find-drift'
import { isFromBranch } from '../drift/since'
import { listedSources } from '../rules/rulebook'
import { conflictItems } from './conflict-items'
import { compareVersions, isOnlyRelinked, type NoteChange, type NoteVersion } from './note-change'
import { passageChanges, type PassageChange } from './passage-changes'
import { batchItem, driftItem, editItem, noteItems, type ReviewItem } from './review-items'
import { Revisions } from './shown'
import { sourceItems } from './source-items'

export interface Review {
  items: ReviewItem[]
  /** With `since`: the commit at which the branch left it, and what has happened to notes from there on. */
  branch?: {
    since: string
    base: string
    changes: NoteChange[]
    accepted_edits: AcceptedEdit[]
    passages: PassageChange[]
  }
}

/** A proposal whose file says that a person accepted it. */
interface AcceptedEdit {
  id: string
  target: string
  by: string | null
}

export async function review({ project }: Context, { since }: { since?: string }): Promise<Review> {
  const listed = await awaiting(project, since)
  const revisions = new Revisions(project)
  for (const item of listed.items) item.shown = await revisions.behind(item.actions)
  return listed
}

async function awaiting(project: Project, since: string | undefined): Promise<Review> {
  const { vault, index, root } = project
  const versionOf = (note: Note): NoteVersion => ({
    note,
    text: unlessUnreadable(() => readProjectText(root, note.path)) ?? '',
  })
  const targetOf = (id: string): NoteVersion | undefined => {
    const note = vault.nodeOnceNamed(id)
    return note && versionOf(note)
  }
  const edits = index
    .documents('proposal')
    .filter(({ status }) => status === 'pending')
    .map((proposal) =>
      'edits' in proposal ? batchItem(proposal, targetOf) : editItem(proposal, targetOf(proposal.target)),
    )
  const conflicts = await conflictItems(project, versionOf)
  const disputed = new Set(conflicts.map(({ ids: [id] }) => id))
  const undisputed = noteItems(vault).filter(({ kind, ids: [id] }) => kind === 'duplicate' || !disputed.has(id))
  const items = [...conflicts, ...edits, ...sourceItems(project, await listedSources(project)), ...undisputed]
  if (since === undefined)
    return { items: [...items, ...driftItems(project, await driftStates(project, vault.nodes()))] }

  const base = await mergeBase(root, since)
  const { changed, inBase } = await filesChanged(project, base)
  const before: NoteVersion[] = []
  for (const path of inBase.filter((file) => isNoteFile(project, file))) {
    const text = await blobText(root, `${base}:./${path}`)
    const note = readNote(path, text)
    if (vault.admits(note)) before.push({ note, text })
  }
  const after = vault.notes().filter(({ path }) => changed.has(path))
  const changes = compareVersions(before, after.map(versionOf))
  const ids = new Set(changes.map(({ id }) => id))
  const earlier = new Map(before.map(({ note }) => [note.path, note]))
  const relinked = changes.filter((change) => {
    const [was, is] = [earlier.get(change.path), vault.note(change.id)]
    return was && is && isOnlyRelinked(change, was, is)
  })
  for (const { path } of relinked) changed.delete(path)
  const isOfBranch = (item: ReviewItem): boolean =>
    changed.has(item.path) || (item.kind === 'duplicate' && item.ids.some((id) => ids.has(id)))
  const drifted = driftItems(project, await driftOfBranch(project, base))
  return {
    items: [...items.filter(isOfBranch), ...drifted],
    branch: {
      since,
      base,
      changes,
      accepted_edits: acceptedEdits(project, changed),
      passages: await passageChanges(project, base, { changed, inBase }),
    },
  }
}

function acceptedEdits({ index, root }: Project, changed: Set<string>): AcceptedEdit[] {
  return index
    .documents('proposal')
    .filter(({ path }) => changed.has(path))
    .flatMap((proposal) => {
      const { id, path, status } = proposal
      const by = typedFields(unlessUnreadable(() => readProjectText(root, path)) ?? '').reviewed_by
      const closed = status === 'accepted' ? openEdits(proposal).map(({ target }) => target) : []
      const targets = [...('edits' in proposal ? proposal.applied : []), ...closed]
      return targets.map((target) => ({ id, target, by: typeof by === 'string' ? by : null }))
    })
}

function driftItems(project: Project, drifted: DriftedCitation[]): ReviewItem[] {
  return [...Map.groupBy(drifted, ({ node_id }) => node_id)].map(([id, own]) => driftItem(project.requireNode(id), own))
}

async function driftOfBranch(project: Project, base: string): Promise<DriftedCitation[]> {
  const files = new WorkingFiles(project)
  const drifted: DriftedCitation[] = []
  for (const finding of await findDrift(files, project.vault.nodes())) {
    if (await isFromBranch(files, base, finding)) drifted.push(finding.drifted)
  }
  return drifted
}

function isNoteFile(project: Project, path: string): boolean {
  const top = path.split('/')[1]?.toLowerCase() ?? ''
  return isScanned(project, path) && ([PROFILE_FILE, ...NOTE_FOLDERS].includes(top) || !!teamTypeOfFolder(top))
}

/** Compares the working tree, so uncommitted and untracked files count. */
async function filesChanged(
  { root, vaultFolder }: Project,
  base: string,
): Promise<{ changed: Set<string>; inBase: string[] }> {
  const diff = ['diff', '--name-only', '-z', '--no-renames', '--no-ext-diff', '--relative']
  const listings = await Promise.all([
    runGit(root, [...diff, '--diff-filter=a', base, '--', vaultFolder]),
    runGit(root, [...diff, '--diff-filter=A', base, '--', vaultFolder]),
    runGit(root, ['ls-files', '-z', '--others', '--exclude-standard', '--', vaultFolder]),
  ])
  return { changed: new Set(listings.flatMap(splitNul)), inBase: splitNul(listings[0]) }
}
