import { collapsePath } from './relative-paths'

/** The folder or file that a path pattern names before its first wildcard. Empty if it begins with one. */
export function fixedPart(pattern: string): string {
  const segments = (collapsePath(pattern.replace(/^!/, '')) ?? '').split('/')
  const wild = segments.findIndex((segment) => /[*?{|]|[@+!]\(/.test(segment))
  return (wild < 0 ? segments : segments.slice(0, wild)).join('/')
}
