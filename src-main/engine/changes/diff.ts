import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff'
import { decodeText } from '../../core/text/encoding'
import type { ChangeSet, FileChange } from './change-set'

const MAX_CHANGED_LINES = 5000

const nameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1)
const textOf = (bytes: Buffer | null): string => (bytes ? decodeText(bytes).text : '')

/** A unified diff. A note that moves to another folder shows as one file with its changed lines. */
export function diffOf({ files }: ChangeSet): string {
  const removed = new Map(files.filter(({ after }) => !after).map((file) => [nameOf(file.path), file]))
  const sourceOf = (file: FileChange): FileChange | undefined => (file.before ? file : removed.get(nameOf(file.path)))
  const moved = new Set(files.filter(({ before }) => !before).map(sourceOf))
  return files
    .filter((file) => !moved.has(file))
    .map((file) => {
      const source = sourceOf(file)
      const names = [source ? `a/${source.path}` : '/dev/null', file.after ? `b/${file.path}` : '/dev/null'] as const
      const options = { context: 3, headerOptions: FILE_HEADERS_ONLY, maxEditLength: MAX_CHANGED_LINES }
      const patch = createTwoFilesPatch(
        ...names,
        textOf(source?.before ?? null),
        textOf(file.after),
        undefined,
        undefined,
        options,
      )
      return patch ?? `--- ${names[0]}\n+++ ${names[1]}\n(more than ${MAX_CHANGED_LINES} lines differ)\n`
    })
    .join('')
}
