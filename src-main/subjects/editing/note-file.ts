import { PkError } from '../../base/errors'
import { resolveInside } from '../../base/files/paths'
import { readBytes, revisionOf } from '../../base/files/read'
import { decodeText } from '../../base/text/encoding'
import { restoreLineEndings } from '../../base/text/line-endings'
import { toLf } from '../../base/text/positions'
import { readNote as parseNote } from '../../notes/read-note'
import type { Project } from '../../project/project'
import { newerFormat } from '../../project/vault-format'
import type { Context, Planned, WriteContext } from '../define'
import { editableKind, editablePath } from './editable-path'
import { keepSave } from './note-versions'

export interface NoteFile {
  path: string
  /** These two let an editor find the note again after it moves, is renamed, or a rename is undone. */
  id: string
  formerIds: string[]
  /** With LF endings and no BOM. Saving restores the file's own. */
  text: string
  /** The file's bytes in base64, unless they are just `text` in UTF-8. A deleted file is restored from them. */
  stored?: string
  revision: string
  /** False when the file is not UTF-8 or UTF-16: its text is then a guess, and cannot be saved. */
  editable: boolean
  /** Why it is not editable, when the cause is the vault's and not the file's. */
  locked?: string
}

function storedAs(bytes: Buffer, text: string): string | undefined {
  return bytes.equals(Buffer.from(text)) ? undefined : bytes.toString('base64')
}

/** For a path that is known to be editable. */
function requireFile(project: Project, path: string): { bytes: Buffer; revision: string } {
  const bytes = readBytes(resolveInside(project.root, path), path)
  const file = bytes && { bytes, revision: revisionOf(bytes) }
  project.shown.add(path, file?.revision)
  if (!file) throw new PkError('not-found', `${path} does not exist.`, { file: path })
  return file
}

export async function readNote({ project }: Context, { path }: { path: string }): Promise<NoteFile> {
  const kind = await editableKind(project, path)
  const { bytes, revision } = requireFile(project, path)
  const { text, exact } = decodeText(bytes)
  const locked = newerFormat(project)
  const { id, former_ids: formerIds } = kind === 'note' ? parseNote(path, text) : { id: path, former_ids: [] }
  const shown = toLf(text)
  return {
    path,
    id,
    formerIds,
    text: shown,
    stored: storedAs(bytes, shown),
    revision,
    editable: exact && !locked,
    locked,
  }
}

export async function saveNote(
  context: WriteContext,
  { path, text, revision, stored }: { path: string; text: string; revision: string | null; stored?: string },
): Promise<Planned<Pick<NoteFile, 'path' | 'revision' | 'stored'>>> {
  const { project, draft, actor } = context
  const kind = await editableKind(project, path)
  if (kind === 'source' && actor.kind === 'agent')
    throw new PkError('refused', `Only a person can edit the source ${path} through pk.`, { file: path })
  const current = draft.bytes(path)
  if ((current && revisionOf(current)) !== revision) {
    const what = current ? 'changed' : 'was moved or deleted'
    throw new PkError('conflict', `${path} ${what} on disk since it was opened, so it was not saved.`, { file: path })
  }
  if (!current && stored) draft.writeBytes(path, Buffer.from(stored, 'base64'))
  const before = draft.read(path) ?? ''
  draft.write(path, restoreLineEndings(before, text))
  const bytes = draft.bytes(path) ?? Buffer.of()
  const saved = revisionOf(bytes)
  project.shown.add(path, saved)
  const onSaved = kind === 'source' ? await (await import('../rules/reworded')).keepTriggers(context, path) : undefined
  return {
    result: { path, revision: saved, stored: storedAs(bytes, text) },
    change: draft.finish(`Edit ${path}`, { coalesce: `edit ${path}` }),
    afterwards() {
      onSaved?.()
      return Promise.resolve(keepSave(context, path, current ? toLf(before) : undefined, toLf(text)))
    },
  }
}

export function copyNoteFile({ project }: Context, { path }: { path: string }): { base64: string } {
  return { base64: requireFile(project, editablePath(project, path)).bytes.toString('base64') }
}

export function putBackNoteFile(
  { project, draft }: WriteContext,
  { path, base64 }: { path: string; base64: string },
): Planned<{ path: string }> {
  if (draft.bytes(editablePath(project, path))) {
    throw new PkError('conflict', `${path} exists again, and is left as it is.`, { file: path })
  }
  draft.writeBytes(path, Buffer.from(base64, 'base64'))
  return { result: { path }, change: draft.finish(`Put back ${path}`) }
}
