import { PkError } from '../../base/errors'
import { projectPath, resolveInside } from '../../base/files/paths'
import { readBytes, revisionOf } from '../../base/files/read'
import { collapsePath } from '../../base/relative-paths'
import { decodeText } from '../../base/text/encoding'
import { restoreLineEndings } from '../../base/text/line-endings'
import { toLf } from '../../base/text/positions'
import { knowledgeFolders } from '../../notes/layout'
import { readNote as parseNote } from '../../notes/read-note'
import type { Project } from '../../project/project'
import { newerFormat } from '../../project/vault-format'
import type { Context, Planned, WriteContext } from '../define'

export interface NoteFile {
  path: string
  /** Lets an editor find the note again after its file moves. */
  id: string
  /** With LF endings and no BOM. Saving restores the file's own. */
  text: string
  revision: string
  /** False when the file is not UTF-8 or UTF-16: its text is then a guess, and cannot be saved. */
  editable: boolean
  /** Why it is not editable, when the cause is the vault's and not the file's. */
  locked?: string
}

/** The editor reaches Markdown and JSON in the vault and memory folder, and nothing else, by link or otherwise. */
function editablePath(project: Project, path: string): string {
  const folders = knowledgeFolders(project.layout)
  const real = projectPath(project.root, resolveInside(project.root, path))
  const isIn = (folder: string): boolean =>
    real.startsWith(`${projectPath(project.root, resolveInside(project.root, folder))}/`)
  if (collapsePath(path) === path && /\.(?:md|json)$/i.test(real) && folders.some(isIn)) return path
  throw new PkError('outside-project', `${path} is not a note of this project.`, { file: path })
}

function requireFile(project: Project, path: string): { bytes: Buffer; revision: string } {
  const bytes = readBytes(resolveInside(project.root, editablePath(project, path)), path)
  const file = bytes && { bytes, revision: revisionOf(bytes) }
  project.shown.add(path, file?.revision)
  if (!file) throw new PkError('not-found', `${path} does not exist.`, { file: path })
  return file
}

export function readNote({ project }: Context, { path }: { path: string }): NoteFile {
  const { bytes, revision } = requireFile(project, path)
  const { text, exact } = decodeText(bytes)
  const locked = newerFormat(project)
  const { id } = parseNote(path, text)
  return { path, id, text: toLf(text), revision, editable: exact && !locked, locked }
}

export function saveNote(
  { project, draft }: WriteContext,
  { path, text, revision }: { path: string; text: string; revision: string | null },
): Planned<{ path: string; revision: string }> {
  const current = draft.bytes(editablePath(project, path))
  if ((current && revisionOf(current)) !== revision) {
    const what = current ? 'changed' : 'was moved or deleted'
    throw new PkError('conflict', `${path} ${what} on disk since it was opened, so it was not saved.`, { file: path })
  }
  draft.write(path, restoreLineEndings(draft.read(path) ?? '', text))
  const saved = revisionOf(draft.bytes(path) ?? Buffer.of())
  project.shown.add(path, saved)
  return {
    result: { path, revision: saved },
    change: draft.finish(`Edit ${path}`, { coalesce: `edit ${path}` }),
  }
}

export function copyNoteFile({ project }: Context, { path }: { path: string }): { base64: string } {
  return { base64: requireFile(project, path).bytes.toString('base64') }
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
