import { PkError } from '../../base/errors'
import { resolveInside } from '../../base/files/paths'
import { readBytes } from '../../base/files/read'
import { decodeText } from '../../base/text/encoding'
import { toLf } from '../../base/text/positions'
import { setFields, writtenFields } from '../../notes/front-matter/edit'
import { readNote } from '../../notes/read-note'
import {
  forgetVersion,
  holdsText,
  keepVersion,
  KEPT_DAYS,
  textOfVersion,
  versionsOf,
  type VersionOwner,
  type VersionSource,
} from '../../project/kept-versions'
import type { Project } from '../../project/project'
import type { Context } from '../define'
import { editableKind, isInKnowledge } from './editable-path'

const ONE_SITTING_MS = 10 * 60 * 1000

function ownerOf(project: Project, path: string, text: string): VersionOwner {
  // Many sources have one name.
  if (!isInKnowledge(project, path)) return { path, ids: [path] }
  const { id, former_ids } = readNote(path, text)
  return { path, ids: [...former_ids, id] }
}

async function textOnDisk(project: Project, path: string): Promise<string> {
  await editableKind(project, path)
  const bytes = readBytes(resolveInside(project.root, path), path)
  return bytes ? toLf(decodeText(bytes).text) : ''
}

function onlyAdds(before: string, after: string): boolean {
  let from = 0
  for (const letter of before) if ((from = after.indexOf(letter, from) + 1) === 0) return false
  return true
}

/**
 * Keeps both sides of a save. The saved one too, because another program may replace it when no studio is open. Of a
 * run of saves that only add text, the last stands for all.
 */
export function keepSave({ project, now }: Context, path: string, before: string | undefined, after: string): void {
  const { root } = project
  try {
    const owner = ownerOf(project, path, after)
    const [last] = versionsOf(root, owner, now)
    const isRecent = last?.source === 'saved' && now.getTime() - last.time < ONE_SITTING_MS
    const continues = isRecent && before !== undefined && holdsText(last, before) && onlyAdds(before, after)
    if (before !== undefined && !continues) keepVersion(root, ownerOf(project, path, before), before, 'found', now)
    keepVersion(root, owner, after, 'saved', now)
    if (continues && before !== after) forgetVersion(root, last)
  } catch {
    // The note is saved by now, and the undo log holds what it replaced.
  }
}

export async function keepNoteVersion(
  { project, now }: Context,
  { path, text, source }: { path: string; text: string; source: VersionSource },
): Promise<{ path: string }> {
  await editableKind(project, path)
  keepVersion(project.root, ownerOf(project, path, text), text, source, now)
  return { path }
}

export async function noteVersions(
  { project, now }: Context,
  { path }: { path: string },
): Promise<{ days: number; versions: { id: string; at: string; source: VersionSource }[] }> {
  const current = await textOnDisk(project, path)
  const versions = versionsOf(project.root, ownerOf(project, path, current), now)
    .filter((version) => !holdsText(version, current))
    .map(({ textKey, time, source }) => ({ id: textKey, at: new Date(time).toISOString(), source }))
  return { days: KEPT_DAYS, versions }
}

export async function noteVersion(
  { project, now }: Context,
  { path, id }: { path: string; id: string },
): Promise<{ text: string; current: string }> {
  const current = await textOnDisk(project, path)
  const version = versionsOf(project.root, ownerOf(project, path, current), now).find(({ textKey }) => textKey === id)
  const text = version && textOfVersion(project.root, version)
  if (text === undefined) throw new PkError('not-found', `That version of ${path} is no longer kept.`, { file: path })
  return { text: underPresentId(path, text, current), current }
}

/** Other notes name this one by its present id, so a version from across a rename takes that. */
function underPresentId(path: string, text: string, current: string): string {
  const [then, now] = [readNote(path, text), readNote(path, current)]
  const wasRenamed = now.former_ids.includes(then.id) || then.former_ids.includes(now.id)
  if (!wasRenamed || then.broken || now.broken) return text
  const { id, former_ids, renamed_by } = writtenFields(current)
  return setFields(text, { id, former_ids, renamed_by }, path)
}
