import { coversPath } from '../../base/globs'
import { foldersAbove, isUnderPrefix } from '../../base/relative-paths'
import { compareText } from '../../base/text/order'
import { withoutLocation } from '../../notes/evidence/evidence'
import type { ProjectIndex } from './project-index'

const FIELDS = {
  source_evidence: 'evidence',
  path_prefixes: 'path-prefix',
  touched_files: 'touched',
  named_path: 'named',
} as const
type Field = keyof typeof FIELDS

export interface PathMention {
  group: 'advice' | 'decision' | 'session'
  id: string
  /** Of the document. */
  path: string
  how: (typeof FIELDS)[Field]
  /** The path as the document gives it. */
  target: string
}

type Row = [field: Field, target: string, type: string, id: string, path: string, strong: number, date: string]

const SELECT = `
  SELECT field, target, type, id, path,
    iif(type = 'rule', data ->> 'priority' IS 'strong', 0),
    iif(type IN ('session', 'journal', 'decision'), concat(data ->> 'date', ' ', data ->> 'recorded_at'), '')
  FROM mentions CROSS JOIN documents USING (document)
  WHERE field = @field AND target IN (SELECT value FROM json_each(@targets))`

/**
 * The documents that name a path, a folder above it, or something inside it. Advice comes strong rules first and then
 * by how closely it names the path; decisions and sessions come newest first.
 */
export function mentionsOfPath(index: ProjectIndex, path: string): PathMention[] {
  const segments = path.split('/')
  const above = foldersAbove(path)
  // Prose shortens a path from the front, but a bare name such as `index.ts` could be any file.
  const endings = segments.slice(1, -1).map((_, n) => segments.slice(n + 1).join('/'))
  const prefixes = index.rows<[string]>("SELECT DISTINCT target FROM mentions WHERE field = 'path_prefixes'").flat()
  const targets: Record<Field, string[]> = {
    source_evidence: [...above, ...atOrUnder(index, 'source_evidence', path)],
    path_prefixes: prefixes.filter((prefix) => coversPath(prefix, path) || isUnderPrefix(prefix, path)),
    touched_files: atOrUnder(index, 'touched_files', path),
    named_path: [...above, ...endings, ...atOrUnder(index, 'named_path', path)],
  }
  const closeness = (target: string): number => Math.min(target.length, path.length)
  return Object.entries(targets)
    .flatMap(([field, some]) => index.rows<Row>(SELECT, { field, targets: JSON.stringify(some) }))
    .map(([field, target, type, id, file, strong, date]) => ({ field, target, type, id, file, strong, date }))
    .sort(
      (a, b) =>
        compareText(b.date, a.date) ||
        b.strong - a.strong ||
        closeness(b.target) - closeness(a.target) ||
        compareText(a.id, b.id),
    )
    .map(({ field, target, type, id, file }) => ({ group: groupOf(type), id, path: file, how: FIELDS[field], target }))
}

/** The path itself, with a line or symbol after it, and whatever lies inside it. */
function atOrUnder(index: ProjectIndex, field: Field, path: string): string[] {
  // `;` is the first character after `#`, `/` and `:`.
  const sql = 'SELECT DISTINCT target FROM mentions WHERE field = ? AND target >= ? AND target < ?'
  return index
    .rows<[string]>(sql, field, path, `${path};`)
    .flat()
    .filter((target) => target === path || withoutLocation(target) === path || target.startsWith(`${path}/`))
}

function groupOf(type: string): PathMention['group'] {
  if (type === 'decision') return 'decision'
  return type === 'session' || type === 'journal' ? 'session' : 'advice'
}
