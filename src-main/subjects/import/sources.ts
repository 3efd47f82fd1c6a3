import { realpathSync } from 'node:fs'
import { join } from 'node:path'
import { toFailure } from '../../base/errors'
import { projectPath } from '../../base/files/paths'
import { readProjectText } from '../../base/files/read'
import { MAX_NOTE_BYTES } from '../../base/limits'
import { findSecrets } from '../../base/secrets/secrets'
import { compareText, unique } from '../../base/text/order'
import { CLIENT_IDS, type ClientId } from '../../clients/clients'
import { findConflicts } from '../../notes/conflict-markers'
import { listSourceFiles } from '../../project/evidence/source-files'
import type { Project } from '../../project/project'
import { isOnlyExport } from '../instructions/exported'
import { isForeign, isInstructionFile } from '../instructions/files'
import { findInstructionFiles } from '../instructions/find-files'
import { filesLoadedBy } from '../instructions/loaded-files'
import { textOfEntry, type Entry } from './entry'
import { isMemoryBankFile } from './memory-bank'
import { kindOfSource, readSource, type SourceKind } from './read-source'
import { mayBeRecord } from './records'

export interface Skipped {
  path: string
  line?: number
  reason: string
}

export interface Sources {
  files: { path: string; kind: SourceKind }[]
  entries: Entry[]
  skipped: Skipped[]
  /** What each client reads at the start of every session. */
  loaded: Map<ClientId, Map<string, string>>
}

/** A NUL makes git take a note for a binary file, and an escape code can hide text from whoever reviews it. */
const CONTROL_CHARACTER = /(?!\s)\p{Cc}/u

export async function readSources(project: Project): Promise<Sources> {
  const { root } = project
  const listed = await listSourceFiles(project)
  const loaded = new Map(CLIENT_IDS.map((client) => [client, filesLoadedBy(root, client)]))
  const shared = new Set(listed)
  const instructions = (await findInstructionFiles(project, listed)).filter(
    (path) => !path.endsWith('.override.md') || shared.has(path),
  )
  const included = [...loaded.values()]
    .flatMap((files) => [...files.keys()])
    .filter((path) => shared.has(path) && /\.md$/i.test(path) && !isInstructionFile(path))
  const others = listed.filter((path) => mayBeRecord(path) || isMemoryBankFile(path))
  const byDepth = (a: string, b: string): number =>
    Number(a.includes('/')) - Number(b.includes('/')) || compareText(a, b)

  const sources: Sources = { files: [], entries: [], skipped: [], loaded }
  const seen = new Set<string>()
  for (const path of unique([...instructions.sort(byDepth), ...included, ...others])) {
    if (isForeign(path)) continue
    try {
      const text = readProjectText(root, path, MAX_NOTE_BYTES / 2)
      if (text === undefined || isOnlyExport(text)) continue
      const real = projectPath(root, realpathSync(join(root, path)))
      if (!seen.has(real)) await addFile(sources, path, text)
      seen.add(real)
    } catch (error) {
      sources.skipped.push({ path, reason: toFailure(error).message })
    }
  }
  return sources
}

async function addFile({ files, entries, skipped }: Sources, path: string, text: string): Promise<void> {
  const [conflict] = findConflicts(text)
  if (conflict) return void skipped.push({ path, line: conflict.line, reason: conflict.message })
  const kind = kindOfSource(path)
  const found = readSource(path, text, (omission) => skipped.push({ path, ...omission }))
  if (found.length > 0 || kind === 'instructions') files.push({ path, kind })
  for (const entry of found) {
    const reason = await reasonToSkip(entry, entry.record ? text : textOfEntry(entry))
    if (reason) skipped.push({ path, line: entry.line, reason })
    else entries.push(entry)
  }
}

async function reasonToSkip({ file, section, title, scope }: Entry, passage: string): Promise<string | undefined> {
  const [secret] = await findSecrets(passage)
  if (secret) return `It holds what looks like a secret (${secret.kind}).`
  const [control] = CONTROL_CHARACTER.exec([passage, title, ...section, ...scope, file].join('\n')) ?? []
  if (!control) return undefined
  const code = control.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')
  return `It holds a control character (U+${code}). Remove that, and import again.`
}
