import { collapsePath } from '../evidence/policy'
import { readFrontMatter } from '../front-matter/read'
import { percentDecode, proseOf } from '../notes/markdown'
import { applySplices } from '../text/positions'

/** Any file, where `findLinks` sees only Markdown ones. */
const DESTINATION = /(\]\(|^ {0,3}\[[^[\]\r\n]+\]: *)(<(?=[^<>\r\n]*>)[^<>#:\r\n]+|[^\s()<>#:]+)(?=[\s)>#]|$)/gm

/** The relative link from one file to another. */
export function wayBetween(from: string, to: string): string {
  const [folders, parts] = [from.split('/').slice(0, -1), to.split('/')]
  let shared = 0
  while (shared < folders.length && folders[shared] === parts[shared]) shared++
  const way = '../'.repeat(folders.length - shared) + parts.slice(shared).join('/')
  return way.replace(/[ ()<>#%:]/g, (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`)
}

/** Keeps a moved note's relative links and images leading to the files for which `stays` holds. */
export function withLinksMoved(text: string, from: string, to: string, stays: (path: string) => boolean): string {
  const offset = readFrontMatter(text).block?.bodyStart ?? 0
  const splices = [...proseOf(text.slice(offset)).matchAll(DESTINATION)].flatMap(
    ({ 0: whole, 2: found = '', index }) => {
      const written = found.replace(/^</, '')
      const target = percentDecode(written)
      const end = offset + index + whole.length
      if (target.startsWith('/')) return []
      const [meant, now] = [from, to].map((path) => collapsePath(path.slice(0, path.lastIndexOf('/') + 1) + target))
      if (!meant || meant === now || !stays(meant)) return []
      return [{ start: end - written.length, end, insert: wayBetween(to, meant) }]
    },
  )
  return applySplices(text, splices)
}
