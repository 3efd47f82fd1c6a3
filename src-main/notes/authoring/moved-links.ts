import { applySplices, type Span } from '../../base/text/positions'
import { percentDecode } from '../../base/text/percent-decode'
import { linkableText } from '../markdown'
import { scanWikiLinks } from '../wiki-links'

/** The address of a Markdown link to a file of any kind. `findLinks` finds only those to `.md` files. */
const DESTINATION =
  /(?:\]\(|^ {0,3}\[[^[\]\r\n]+\]: *)(?:<([^<>#?:\r\n]+)(?=[>#?])|((?:[^\s()<>#?:]|\([^\s()<>#?:]*\))+)(?=[\s)#?]|$))/gm
const ATTRIBUTE = /\s(?:src|href)=["']([^"'<>#?:\r\n]+)(?=["'#?])/g

interface PathLink extends Span {
  isWiki: boolean
  target: string
}

const folderOf = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1)
const encoded = (way: string): string =>
  way.replace(/[ ()<>#%:?"']/g, (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`)

/** A path that leaves the project keeps its leading `..`. */
function joined(folder: string, way: string): string {
  const parts: string[] = []
  for (const part of (folder + way).split('/')) {
    if (part === '..' && parts.length > 0 && parts.at(-1) !== '..') parts.pop()
    else if (part !== '' && part !== '.') parts.push(part)
  }
  return parts.join('/')
}

function plainWay(from: string, to: string): string {
  const [folders, parts] = [from.split('/').slice(0, -1), to.split('/')]
  let shared = 0
  while (shared < folders.length && folders[shared] === parts[shared]) shared++
  return '../'.repeat(folders.length - shared) + parts.slice(shared).join('/') || '.'
}

/** The relative link from one file to another. */
export function wayBetween(from: string, to: string): string {
  return encoded(plainWay(from, to))
}

/** The addresses of Markdown links. Pass the result of `proseOf`. */
export function findAddresses(prose: string, pattern: RegExp = DESTINATION): (Span & { target: string })[] {
  return [...prose.matchAll(pattern)].map(({ 0: whole, 1: enclosed, 2: bare, index }) => {
    const [written, end] = [enclosed ?? bare ?? '', index + whole.length]
    return { target: percentDecode(written), start: end - written.length, end }
  })
}

/** A wiki link with no folder goes by name, and follows its note unaided. */
function pathLinks(text: string): PathLink[] {
  const prose = linkableText(text)
  const addresses = [DESTINATION, ATTRIBUTE].flatMap((pattern) =>
    findAddresses(prose, pattern).map((address): PathLink => ({ isWiki: false, ...address })),
  )
  const wikiPaths = scanWikiLinks(prose).filter(({ target }) => target.includes('/'))
  return [...addresses, ...wikiPaths.map(({ target, targetSpan }) => ({ isWiki: true, target, ...targetSpan }))]
}

/** `wayOf` gives a link's new relative path. A leading `./` and a trailing `/` are kept from the old one. */
function withWays(text: string, wayOf: (link: PathLink) => string | undefined): string {
  const splices = pathLinks(text).flatMap((link) => {
    const way = wayOf(link)
    if (way === undefined) return []
    const { isWiki, target, start, end } = link
    const dot = target.startsWith('./') || (isWiki && target.startsWith('../'))
    const spelled = (dot && !way.startsWith('.') ? './' : '') + way + (target.endsWith('/') ? '/' : '')
    return [{ start, end, insert: isWiki ? spelled : encoded(spelled) }]
  })
  return applySplices(text, splices)
}

/** Keeps a moved note's relative links and images leading where they led. A broken one stays as it is. */
export function withLinksMoved(text: string, from: string, to: string, exists: (path: string) => boolean): string {
  return withWays(text, ({ isWiki, target }) => {
    const meant = joined(folderOf(from), target)
    if (target.startsWith('/') || meant === joined(folderOf(to), target)) return undefined
    const led = meant.startsWith('../') || exists(meant) || (isWiki && exists(`${meant}.md`))
    return led ? plainWay(to, meant) : undefined
  })
}

/** Points the links of the file at `path` to where notes have gone. `moves` has each new path under the old one. */
export function withLinksFollowing(
  text: string,
  path: string,
  moves: ReadonlyMap<string, string>,
  vault?: string,
): string {
  return withWays(text, ({ isWiki, target }) => {
    const movedFrom = (folder: string): string | undefined => {
      const meant = joined(folder, target).normalize('NFC')
      return moves.get(meant) ?? (isWiki ? moves.get(`${meant}.md`)?.replace(/\.md$/i, '') : undefined)
    }
    const lead = target.startsWith('/') ? '/' : ''
    const nearby = lead ? undefined : movedFrom(folderOf(path))
    if (nearby) return plainWay(path, nearby)
    if (/^\.\.?\//.test(target)) return undefined
    // GitHub counts from the project's root, and Obsidian from the vault.
    const way = movedFrom('') ?? (vault && movedFrom(`${vault}/`)?.slice(vault.length + 1))
    return way ? lead + way : undefined
  })
}
