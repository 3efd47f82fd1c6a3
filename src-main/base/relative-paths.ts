export function normalisePath(path: string): string {
  return path
    .trim()
    .replaceAll('\\', '/')
    .replace(/^(?:\.\/)+/, '')
}

export function isAbsolutePath(path: string): boolean {
  return /^(?:[a-z]:)?\//i.test(path)
}

const ALREADY_COLLAPSED = /^[\w-][\w.-]*(?:\/[\w-][\w.-]*){0,30}$/

/** A relative path without its `.` and `..` segments, or undefined when it leaves the project. */
export function collapsePath(path: string): string | undefined {
  if (ALREADY_COLLAPSED.test(path)) return path
  const segments: string[] = []
  for (const segment of normalisePath(path).split('/')) {
    if (segment === '..' && segments.pop() === undefined) return undefined
    if (!['', '.', '..'].includes(segment)) segments.push(segment)
  }
  return segments.join('/')
}

/** Whole segments only, whatever the letter case or a trailing slash. */
export function isUnderPrefix(path: string, prefix: string): boolean {
  const folder = comparable(collapsePath(prefix) ?? '')
  return !!folder && `${comparable(path)}/`.startsWith(`${folder}/`)
}

/** `a` and `a/b` for `a/b/c`. */
export function foldersAbove(path: string): string[] {
  const segments = path.split('/')
  return segments.slice(1).map((_, n) => segments.slice(0, n + 1).join('/'))
}

/** macOS and some editors store an accent apart from its letter. */
export const comparable = (text: string): string => text.normalize().toLowerCase()
