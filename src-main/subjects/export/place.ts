import { posix } from 'node:path'
import { unlessUnreadable } from '../../base/files/unreadable'
import { shortHash } from '../../base/text/hash'
import { unique } from '../../base/text/order'
import type { InstructionReader, RuleFiles, SharedFile } from '../../clients/client'
import { CLIENT_IDS, CLIENTS, type ClientId } from '../../clients/clients'
import { holdsImport } from '../import/already-loaded'
import { hashesIn } from '../instructions/blocks'
import { isOnlyExport } from '../instructions/exported'
import { filesLoadedThrough, readerOf } from '../instructions/loaded-files'
import { withoutInstructionsBlock } from '../instructions/pk-block'
import type { Entry } from './entries'
import { FILE_PREFIX, realPath } from './existing'

/** A file that the export should leave. */
export interface Target {
  path: string
  to: RuleFiles | SharedFile
  /** The client in whose format it is, then the others that load it. */
  clients: ClientId[]
  entries: Entry[]
  /** Files with people's instructions that this one would hide. */
  pointsTo: string[]
}

/** One person's files must not change what the team commits. */
const PERSONAL = /\.(?:local|override)\.md$/

/** Gives each client each note, unless a source, or a file that is written for another client, gives it already. */
export function placeEntries(root: string, clients: readonly ClientId[], entries: Entry[]): Target[] {
  const targets = new Map<string, Target>()
  const disk = readerOf(root, () => true)
  const isPlanned = (file: string): boolean => targets.has(unlessUnreadable(() => realPath(root, file)) ?? '')
  const reader: InstructionReader = {
    rules: (...asked) => disk.rules(...asked),
    text(file) {
      if (PERSONAL.test(file)) return undefined
      const text = disk.text(file)
      return text ?? (isPlanned(file) ? '' : undefined)
    },
  }

  for (const client of inPlacingOrder(clients)) {
    const { to, alsoLoads } = CLIENTS[client].export
    const loaded = filesLoadedThrough(root, client, reader)
    const shared = [...targets.values()].filter((target) =>
      target.to.kind === 'block' ? loaded.has(target.path) : alsoLoads.includes(target.to.folder),
    )
    for (const target of shared) target.clients.push(client)
    const given = new Set(shared.flatMap((target) => target.entries))
    const isInSource = sourceTest(client, loaded, reader)

    for (const entry of entries.filter((one) => !given.has(one) && !isInSource(one))) {
      const path = realPath(root, to.kind === 'block' ? to.file(reader) : ruleFile(to, entry))
      const target = targets.get(path) ?? { path, to, clients: [], entries: [], pointsTo: hiddenBy(to, path, reader) }
      target.clients = unique([...target.clients, client])
      target.entries.push(entry)
      targets.set(path, target)
    }
  }
  return [...targets.values()]
}

/** Those with the least choice come first: others may then be served by their files. */
function inPlacingOrder(clients: readonly ClientId[]): ClientId[] {
  const choices = (client: ClientId): number => {
    const { to, alsoLoads } = CLIENTS[client].export
    return Number(to.kind === 'files') + alsoLoads.length
  }
  return CLIENT_IDS.filter((client) => clients.includes(client)).sort((a, b) => choices(a) - choices(b))
}

/** Tells the notes that were imported from a file which the client loads. */
function sourceTest(
  client: ClientId,
  loaded: Map<string, string>,
  reader: InstructionReader,
): (entry: Entry) => boolean {
  const { nested } = CLIENTS[client].export
  let held: Set<string>[] | undefined
  return ({ note }) => {
    if (note.import_hashes.length === 0) return false
    held ??= [...loaded.values()].filter((text) => !isOnlyExport(text)).map(hashesIn)
    const below = note.imported_from.filter((file) => nested.includes(posix.basename(file)))
    return [...held, ...below.map((file) => hashesIn(reader.text(file) ?? ''))].some((one) => holdsImport(one, note))
  }
}

/** An id that is not a safe name on every disk gets a hash, so that two ids never share a file. */
function ruleFile({ folder, ending }: RuleFiles, { note: { id } }: Entry): string {
  const safe = id
    .toLowerCase()
    .replace(/[^a-z\d_-]+/g, '-')
    .slice(0, 80)
  return `${folder}/${FILE_PREFIX}${safe === id ? id : `${safe}-${shortHash(id)}`}${ending}`
}

function hiddenBy(to: Target['to'], path: string, reader: InstructionReader): string[] {
  const isWritten = (file: string): boolean => withoutInstructionsBlock(reader.text(file) ?? '').trim() !== ''
  return to.kind === 'files' || isWritten(path) ? [] : to.hides(reader).filter(isWritten).slice(0, 1)
}
