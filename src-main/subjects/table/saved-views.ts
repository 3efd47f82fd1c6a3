import { readdirSync } from 'node:fs'
import { PkError, toFailure, type Failure } from '../../base/errors'
import { isMissing, resolveInside } from '../../base/files/paths'
import { decodeExactly, readBytes, revisionOf } from '../../base/files/read'
import { MAX_NOTE_BYTES } from '../../base/limits'
import { idProblem, slugOf } from '../../notes/ids'
import type { Project } from '../../project/project'
import type { Context, Planned, WriteContext } from '../define'
import { editablePath } from '../editing/editable-path'
import { VIEWS_FOLDER, type View } from './view'
import { newViewText, parseView, withView } from './view-file'

export type SavedView = { name: string; path: string; title: string } & (
  { view: View; revision: string; failure?: never } | { view?: never; revision?: never; failure: Failure }
)

interface Held {
  name: string
  /** From `tableViews`. */
  revision: string
}

const EXTENSION = '.json'

export function tableViews({ project }: Context): { views: SavedView[] } {
  return { views: viewNames(project).map((name) => readView(project, name)) }
}

export function createView(
  { project, draft }: WriteContext,
  { title, view }: { title: string; view: View },
): Planned<{ name: string }> {
  const name = slugOf(title)
  const problem = idProblem(name)
  if (problem) throw new PkError('invalid-input', `"${title}" cannot name a view: ${problem}.`)
  draft.create(pathOf(project, name), newViewText(title, view))
  return { result: { name }, change: draft.finish(`Add the view ${name}`) }
}

export function saveView(context: WriteContext, { view, ...held }: Held & { view: View }): Planned<{ name: string }> {
  const path = unchangedPath(context, held)
  context.draft.edit(path, (text) => withView(text, path, view))
  return { result: { name: held.name }, change: context.draft.finish(`Save the view ${held.name}`) }
}

export function removeView(context: WriteContext, held: Held): Planned<{ name: string }> {
  context.draft.remove(unchangedPath(context, held))
  return { result: { name: held.name }, change: context.draft.finish(`Remove the view ${held.name}`) }
}

function viewNames(project: Project): string[] {
  try {
    return readdirSync(resolveInside(project.root, project.inVault(VIEWS_FOLDER)))
      .filter((file) => file.endsWith(EXTENSION) && !file.startsWith('.'))
      .map((file) => file.slice(0, -EXTENSION.length))
      .sort()
  } catch (error) {
    if (isMissing(error)) return []
    throw error
  }
}

function readView(project: Project, name: string): SavedView {
  const path = project.inVault(`${VIEWS_FOLDER}/${name}${EXTENSION}`)
  try {
    const bytes = readBytes(resolveInside(project.root, editablePath(project, path)), path, MAX_NOTE_BYTES)
    if (!bytes) throw new PkError('not-found', `${path} does not exist.`, { file: path })
    const revision = revisionOf(bytes)
    // The index leaves views alone, so this is how the studio hears of a change to one.
    project.shown.add(path, revision)
    const { title, ...view } = parseView(decodeExactly(bytes, path).text, path)
    return { name, path, title: title?.trim() || name, view, revision }
  } catch (error) {
    return { name, path, title: name, failure: toFailure(error) }
  }
}

function pathOf(project: Project, name: string): string {
  return editablePath(project, project.inVault(`${VIEWS_FOLDER}/${name}${EXTENSION}`))
}

function unchangedPath({ project, draft }: WriteContext, { name, revision }: Held): string {
  const path = pathOf(project, name)
  const current = draft.bytes(path)
  if (current && revisionOf(current) === revision) return path
  const what = current ? 'changed' : 'was moved or deleted'
  throw new PkError('conflict', `${path} ${what} on disk since it was opened, so it was not saved.`, { file: path })
}
