import { collapsePath } from '../../base/relative-paths'
import { applySplices, type Span, type Splice } from '../../base/text/positions'
import { readFrontMatter } from '../front-matter/read'
import { writeScalar } from '../front-matter/serialize'
import { canonicalKey, type Value } from '../front-matter/tree'
import { stemOf } from '../layout'
import { findLinks, linkableText, type WrittenLink } from '../markdown'
import { ID_FIELDS } from '../references'

export interface Renaming {
  from: string
  to: string
  /** The renamed note's path before the rename. */
  path: string
  /** Whether a wiki link to this name leads to the renamed note. */
  isNamed(name: string): boolean
}

/** Rewrites the relations and links in one file that lead to a renamed note. Code and all other text stay. */
export function withRenamedReferences(
  path: string,
  text: string,
  renaming: Renaming,
  teamRelations: readonly string[] = [],
): string {
  const { entries } = readFrontMatter(text)
  const inLinks = findLinks(linkableText(text))
    .filter((link) => leadsToRenamed(path, link, renaming))
    .map((link) => withNewStem(text, link, renaming.to))
  const inFields = entries
    .filter(({ key }) => [...ID_FIELDS, ...teamRelations].some((field) => canonicalKey(field) === canonicalKey(key)))
    .flatMap(({ value }) => idSplices(text, value, renaming))
    .filter(({ start }) => !inLinks.some((link) => link.start === start))
  return applySplices(text, [...inLinks, ...inFields])
}

function leadsToRenamed(path: string, { kind, target }: WrittenLink, renaming: Renaming): boolean {
  if (kind === 'wiki') return renaming.isNamed(stemOf(target).normalize('NFC'))
  const folder = target.startsWith('/') ? '' : path.slice(0, path.lastIndexOf('/') + 1)
  return collapsePath(folder + target) === renaming.path
}

function withNewStem(text: string, { start, end }: Span, stem: string): Splice {
  const written = text.slice(start, end)
  const stemStart = start + written.lastIndexOf('/') + 1
  return { start: stemStart, end: stemStart + stemOf(written).length, insert: stem }
}

function idSplices(text: string, value: Value, renaming: Renaming): Splice[] {
  if (value.alias) return []
  if (value.kind === 'list') return value.items.flatMap((item) => idSplices(text, item, renaming))
  if (value.kind === 'scalar') return idsAmong(text, value, renaming)
  return value.entries.flatMap(({ start, afterColon }) => idsAmong(text, { start, end: afterColon - 1 }, renaming))
}

/** A scalar may hold several ids: `rules: a, b`. What follows `|` or `#` in a link is no id. */
function idsAmong(text: string, { start, end }: Span, { from, to }: Renaming): Splice[] {
  const written = text.slice(start, end)
  if (written.normalize('NFC') === from) {
    return [{ start, end, insert: text[start - 1] === '[' && text[start - 2] === '[' ? to : writeScalar(to) }]
  }
  return [...written.matchAll(/[|#][^\],]*|[^\s,，、"'[\]|#]+/g)]
    .filter(([word]) => word.normalize('NFC') === from)
    .map(({ 0: word, index }) => ({ start: start + index, end: start + index + word.length, insert: to }))
}
