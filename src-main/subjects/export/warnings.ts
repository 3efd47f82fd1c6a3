import { posix } from 'node:path'
import { isUnderPrefix } from '../../base/relative-paths'
import { unique } from '../../base/text/order'
import { count } from '../../base/text/words'
import { CLIENTS, type ClientId } from '../../clients/clients'
import type { Draft } from '../../project/changes/draft'
import { findExport } from '../instructions/exported'
import { folderOf } from '../instructions/files'
import { findInstructionFiles } from '../instructions/find-files'
import { readIfPossible } from '../instructions/loaded-files'
import type { Target } from './place'

/** What keeps the written files from reaching a client whole and once. */
export async function warningsFor(root: string, draft: Draft, client: ClientId, all: Target[]): Promise<string[]> {
  const { name, instructions, export: format } = CLIENTS[client]
  const targets = all.filter(({ clients }) => clients.includes(client))
  const warnings: string[] = []

  for (const target of targets) {
    const text = draft.read(target.path) ?? ''
    warnings.push(...(await cuts(root, client, target, text)))
    const advised = format.to.kind === 'files' && target.to === format.to ? format.to.advisedLines : null
    if (advised && text.split('\n').length > advised) {
      warnings.push(`${target.path} is longer than the ${advised} lines that are advised for ${name}.`)
    }
    const { overriddenBy } = instructions
    if (overriddenBy && readIfPossible(root, overriddenBy)?.trim()) {
      warnings.push(`${name} reads ${overriddenBy} in place of ${target.path}, and so misses the export.`)
    }
  }

  const given = targets.flatMap(({ entries }) => entries)
  const repeats = given.length - new Set(given).size
  if (repeats > 0) {
    const places = unique(targets.map(({ to, path }) => (to.kind === 'block' ? path : to.folder)))
    warnings.push(`${name} gets some notes more than once, since it reads ${places.join(' and ')}, which others need.`)
  }
  return warnings
}

/** The limit is on all the files from the root down to the working folder together. */
async function cuts(root: string, client: ClientId, { path, entries }: Target, text: string): Promise<string[]> {
  const { name, instructions, files } = CLIENTS[client]
  const { maxBytes } = instructions
  if (maxBytes === null) return []
  const limit = `${name} reads only ${maxBytes / 1024} KiB of instructions by default`
  const bytes = Buffer.from(text)
  if (bytes.length > maxBytes) {
    const whole = findExport(bytes.toString('utf8', 0, maxBytes))?.versions ?? []
    const lost = entries.filter(({ version }) => !whole.includes(version))
    const which = lost[0] ? `: it cuts ${count(lost.length, 'note')}, from ${lost[0].note.id} on` : ''
    return [`${limit}, and ${path} has ${bytes.length} bytes${which}.`]
  }

  const nested = (await findInstructionFiles({ root })).filter(
    (file) => folderOf(file) !== '' && posix.basename(file) === files.instructions,
  )
  const sizes = new Map(nested.map((file) => [file, Buffer.byteLength(readIfPossible(root, file) ?? '')]))
  const sizeDownTo = (file: string): number =>
    [...sizes].reduce((sum, [above, size]) => sum + (isUnderPrefix(file, folderOf(above)) ? size : 0), bytes.length)
  const cut = nested.filter((file) => sizeDownTo(file) > maxBytes)
  return cut.length > 0 ? [`${limit}. After ${path}, it cuts these when started beside them: ${cut.join(', ')}.`] : []
}
