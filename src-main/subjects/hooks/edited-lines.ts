import { splitNul, tryGit } from '../../base/git/run-git'
import { readProjectText } from '../../base/files/read'
import { unlessUnreadable } from '../../base/files/unreadable'
import { MAX_NOTE_BYTES } from '../../base/limits'
import type { TouchedFile } from '../rules/fire'
import type { FileEdit, Replacement } from './tool-call'

const GIT = { timeoutMs: 500, env: { GIT_LITERAL_PATHSPECS: '1' } }
const DIFF = ['diff', '-U0', '--relative', '--no-color', '--no-ext-diff', '--no-textconv', '--no-renames']

/** The lines that an edit added or removed, now that it is made. Undefined where the tool call does not tell. */
export function linesOfEdit(root: string, path: string, edit: FileEdit): string | undefined {
  if (edit.kind === 'other') return undefined
  if (edit.kind === 'write') return edit.before === undefined ? undefined : difference(edit.before ?? '', edit.text)
  const text = textOf(root, path)
  return edit.replacements.map((replacement) => difference(...inWholeLines(replacement, text))).join('\n')
}

/** How these files differ from the last commit. One that git does not know is new from its first line to its last. */
export async function uncommittedLines(root: string, paths: string[]): Promise<TouchedFile[]> {
  if (paths.length === 0) return []
  const [{ readDiff }, diff, tracked] = await Promise.all([
    import('../../base/diff/read-diff'),
    tryGit(root, [...DIFF, '--src-prefix=a/', '--dst-prefix=b/', 'HEAD', '--', ...paths], GIT),
    tryGit(root, ['ls-files', '-z', '--', ...paths], GIT),
  ])
  const { files } = readDiff(diff ?? '')
  const known = splitNul(tracked ?? '')
  return paths.map((path) => {
    const own = files.find(({ oldPath, newPath }) => (newPath ?? oldPath) === path)
    if (own) return { path, changed: [...own.added, ...own.removed].join('\n') }
    return { path, changed: known.includes(path) ? '' : textOf(root, path) }
  })
}

function textOf(root: string, path: string): string {
  return (unlessUnreadable(() => readProjectText(root, path, MAX_NOTE_BYTES)) ?? '').replaceAll('\r\n', '\n')
}

/** A replacement may begin and end inside a line. Where the file shows which line that is, all of it has changed. */
function inWholeLines({ from, to }: Replacement, text: string): [before: string, after: string] {
  const at = text.indexOf(to)
  if (!to || at < 0 || at !== text.lastIndexOf(to)) return [from, to]
  const head = text.slice(0, at).slice(text.slice(0, at).lastIndexOf('\n') + 1)
  const tail = to.endsWith('\n') ? '' : (text.slice(at + to.length).split('\n', 1)[0] ?? '')
  return [head + from + tail, head + to + tail]
}

/** The lines that one text has more often than the other. A line that only moved is not among them. */
function difference(before: string, after: string): string {
  const surplus = new Map<string, number>()
  for (const line of after.split(/\r?\n/)) surplus.set(line, (surplus.get(line) ?? 0) + 1)
  for (const line of before.split(/\r?\n/)) surplus.set(line, (surplus.get(line) ?? 0) - 1)
  return [...surplus].flatMap(([line, count]) => (count === 0 ? [] : line)).join('\n')
}
