import { dirname } from 'node:path'
import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff'
import { decodeText } from '../../base/text/encoding'
import { LOCAL_FOLDER } from '../../notes/layout'
import type { ChangeSet, FileChange, FileVersions } from './change-set'

const MAX_CHANGED_LINES = 5000

const nameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1)
const textOf = (bytes: Buffer | null): string => (bytes ? decodeText(bytes).text : '')

/** A note that moves to another folder counts as one file, and so does one that is renamed in its folder. */
export function versionsOf(change: ChangeSet): FileVersions[] {
  // A session's file is bookkeeping, and would bury the entry that is made from it.
  const files = change.files.filter(({ path }) => !path.startsWith(`${LOCAL_FOLDER}/sessions/`))
  const gone = files.filter(({ after }) => !after)
  const created = files.filter(({ before }) => !before)
  const goneByName = new Map(gone.map((file) => [nameOf(file.path), file]))
  const isRename = gone.length === 1 && created.length === 1
  const renamedTo = ({ path }: FileChange): FileChange | undefined =>
    isRename ? gone.find((file) => dirname(file.path) === dirname(path)) : undefined
  const sourceOf = (file: FileChange): FileChange | undefined =>
    file.before ? file : (goneByName.get(nameOf(file.path)) ?? renamedTo(file))
  const moved = new Set(created.map(sourceOf))
  return files
    .filter((file) => !moved.has(file))
    .map((file) => ({
      from: sourceOf(file)?.path ?? null,
      to: file.after ? file.path : null,
      before: textOf(sourceOf(file)?.before ?? null),
      after: textOf(file.after),
    }))
}

/** A unified diff. */
export function diffOf(change: ChangeSet): string {
  return versionsOf(change)
    .map(({ from, to, before, after }) => {
      const names = [from ? `a/${from}` : '/dev/null', to ? `b/${to}` : '/dev/null'] as const
      const options = { context: 3, headerOptions: FILE_HEADERS_ONLY, maxEditLength: MAX_CHANGED_LINES }
      const patch = createTwoFilesPatch(...names, before, after, undefined, undefined, options)
      return patch ?? `--- ${names[0]}\n+++ ${names[1]}\n(more than ${MAX_CHANGED_LINES} lines differ)\n`
    })
    .join('')
}
