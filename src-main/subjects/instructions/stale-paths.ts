import { toFailure } from '../../base/errors'
import { resolveInside } from '../../base/files/paths'
import { readBytes } from '../../base/files/read'
import { Departures } from '../../base/git/departures'
import { pathFilter } from '../../base/globs'
import { MAX_NOTE_BYTES } from '../../base/limits'
import { collapsePath } from '../../base/relative-paths'
import { decodeText } from '../../base/text/encoding'
import { listSourceFiles } from '../../project/evidence/source-files'
import { importsFromOwnFolder } from './at-imports'
import { isOnlyExport } from './exported'
import { folderOf, whyForeign } from './files'
import { findInstructionFiles } from './find-files'
import { readIfPossible } from './loaded-files'
import { namedPathsIn, type NamedPath } from './named-paths'
import { withoutInstructionsBlock } from './pk-block'
import { Places, withoutExtension } from './places'

export interface StalePath {
  /** The instruction file. */
  file: string
  line: number
  /** As written. */
  path: string
  /** `moved` when git followed it to the first suggestion. */
  state: 'moved' | 'missing'
  /** Where git last saw it, from the project root. */
  was: string | null
  /** Where it may have gone, from the project root, the likeliest first. */
  suggestions: string[]
}

export interface InstructionCheck {
  files: string[]
  stale: StalePath[]
  unread: { file: string; message: string }[]
}

interface Suspect extends NamedPath {
  file: string
  /** The path without a leading `./` or `../`. */
  ending: string
  /** What it could mean from the instruction file's folders, and then from each package. */
  near: string[]
  inPackages: string[]
}

/** A path that starts with one of these is meant to be in the project, even if the whole folder has gone. */
const SOURCE_FOLDERS = ['src', 'lib', 'app', 'apps', 'packages', 'docs', 'scripts', 'test', 'tests']
const MAX_SUGGESTIONS = 3
const MAX_RENAMES = 5

/** The paths that AGENTS.md and its like name and the project lacks. Needs no vault, and knows less without git. */
export async function checkInstructionPaths({ root }: { readonly root: string }): Promise<InstructionCheck> {
  const sources = await listSourceFiles({ root })
  const found = await findInstructionFiles({ root }, sources)
  const files = found
    .filter((file) => file.endsWith('.local.md') || !whyForeign(file))
    .filter((file) => !isOnlyExport(readIfPossible(root, file) ?? ''))
  const finder = new StalePaths(root, files.length ? sources : [])
  const check: InstructionCheck = { files, stale: [], unread: [] }
  for (const file of files) {
    let text = ''
    try {
      text = decodeText(readBytes(resolveInside(root, file), file, MAX_NOTE_BYTES) ?? Buffer.of()).text
    } catch (error) {
      check.unread.push({ file, message: toFailure(error).message })
    }
    check.stale.push(...(await finder.in(file, text)))
  }
  return check
}

/** Holds for one listing of the project's files. It asks git once, and only if a path is missing. */
export class StalePaths {
  private readonly places: Places
  private departures: Promise<Departures> | undefined
  private readonly lastRead = new Map<string, { text: string; stale: StalePath[] }>()

  constructor(
    private readonly root: string,
    private readonly files: readonly string[],
  ) {
    this.places = new Places(root, files)
  }

  /** For a path from the root, in any letter case, as triggers match. What git ignores may simply not be built yet. */
  lacks(path: string): boolean {
    if (path === '' || this.places.has(path) || this.places.isIgnored(path)) return false
    return !this.files.some(pathFilter([path]))
  }

  async in(file: string, text: string): Promise<StalePath[]> {
    const { places } = this
    const known = this.lastRead.get(file)
    if (known?.text === text) return known.stale
    const stale = new Map<string, StalePath>()
    for (const suspect of namedPathsIn(withoutInstructionsBlock(text)).flatMap(
      (one) => suspectOf(places, file, one) ?? [],
    )) {
      const { line, path, ending } = suspect
      const departures = await (this.departures ??= Departures.of(this.root))
      const former = formerPlace(places, departures.files, suspect)
      if (former === undefined && !mustExist(places, suspect)) continue
      const moved = former === undefined ? undefined : await followMoves(places, departures, former)
      const suggestions = moved
        ? [moved]
        : places.like(former ?? suspect.near.at(-1) ?? ending).slice(0, MAX_SUGGESTIONS)
      const state = moved ? 'moved' : 'missing'
      stale.set(`${line}:${ending}`, { file, line, path, state, was: former ?? null, suggestions })
    }
    this.lastRead.set(file, { text, stale: [...stale.values()] })
    return [...stale.values()]
  }
}

/** A branch answers for the instruction files that it edited, and for the paths that it took away. */
export function isStaleAfter(changed: ReadonlySet<string>, { file, was }: StalePath): boolean {
  return changed.has(file) || (was !== null && [...changed].some((path) => `${path}/`.startsWith(`${was}/`)))
}

function suspectOf(places: Places, file: string, named: NamedPath): Suspect | undefined {
  const isExact = named.claim === 'import' && importsFromOwnFolder(file)
  const near = isExact
    ? [collapsePath(`${folderOf(file)}/${named.path}`) || []].flat()
    : places.readings(file, named.path)
  const inPackages = isExact ? [] : places.packageReadings(named.path)
  const ending = collapsePath(named.path.replace(/^(?:\.\.?\/)+/, ''))
  if (!ending || near.length === 0 || [...near, ...inPackages].some((path) => places.has(path))) return undefined
  const likely = [...near, ...inPackages.filter((path) => startsInProject(places, path, ending))]
  return likely.some((path) => places.isIgnored(path)) ? undefined : { ...named, file, ending, near, inPackages }
}

/** Whether the first folder of `ending` is there, when `ending` is read as `path`. */
function startsInProject(places: Places, path: string, ending: string): boolean {
  return places.has(path.slice(0, -ending.length) + (ending.split('/')[0] ?? ''))
}

/** Where git last saw the file or folder. A shortened path that still fits something in the project has not left. */
function formerPlace(places: Places, gone: string[], { path, ending, near }: Suspect): string | undefined {
  const exact = near.find((place) => gone.some((file) => `${file}/`.startsWith(`${place}/`)))
  if (exact && ending.includes('/')) return exact
  if (places.hasEnding(ending)) return undefined
  if (exact || path.startsWith('/')) return exact
  const [former] = gone.flatMap((file) => {
    const at = `/${file}/`.indexOf(`/${ending}/`)
    return at < 0 ? [] : file.slice(0, at + ending.length)
  })
  return former !== undefined && places.isIgnored(former) ? undefined : former
}

/** With no history to show that it was ever a path, only what can hardly be anything else counts. */
function mustExist(places: Places, { claim, path, ending, near, inPackages }: Suspect): boolean {
  if (claim === 'link' || claim === 'import')
    return !path.startsWith('/') || near.some((place) => startsInProject(places, place, ending))
  const [first = '', ...rest] = ending.split('/')
  if (claim === 'doubtful' || rest.length === 0 || path.startsWith('/') || places.hasEnding(ending)) return false
  const isFileOrFolder = ending !== withoutExtension(ending) || path.endsWith('/')
  if (!isFileOrFolder) return rest.length > 1 && near.some((place) => startsInProject(places, place, ending))
  return (
    SOURCE_FOLDERS.includes(first) || [...near, ...inPackages].some((place) => startsInProject(places, place, ending))
  )
}

async function followMoves(places: Places, departures: Departures, from: string): Promise<string | undefined> {
  let place: string | undefined = from
  for (let renames = 0; place && renames < MAX_RENAMES; renames++) {
    place = await departures.destinationOf(place)
    if (place && places.has(place)) return place
  }
  return undefined
}
