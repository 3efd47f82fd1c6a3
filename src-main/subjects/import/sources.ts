import { realpathSync } from 'node:fs'
import { join } from 'node:path'
import { toFailure, unlessRefused } from '../../base/errors'
import { projectPath } from '../../base/files/paths'
import { readProjectText } from '../../base/files/read'
import { withoutExclusions, pathFilter } from '../../base/globs'
import { MAX_NOTE_BYTES } from '../../base/limits'
import { findSecrets } from '../../base/secrets/secrets'
import { compareText, unique } from '../../base/text/order'
import { CLIENT_IDS, type ClientId } from '../../clients/clients'
import { findConflicts } from '../../notes/conflict-markers'
import { listSourceFiles } from '../../project/evidence/source-files'
import type { Project } from '../../project/project'
import { vaultSettings } from '../../project/vault-settings'
import { atImportsIn, deadImportMessage, importsFromOwnFolder } from '../instructions/at-imports'
import { isOnlyExport } from '../instructions/exported'
import { whyForeign, whyNotIncluded } from '../instructions/files'
import { findInstructionFiles } from '../instructions/find-files'
import { filesLoadedBy, readIfPossible } from '../instructions/loaded-files'
import { readScope } from '../instructions/scope'
import { walkSources } from '../instructions/walk-sources'
import { textOfEntry, type Entry } from './entry'
import { linesLeftOut, otherFormatOf, type LineRange } from './left-out'
import { isMemoryBankFile } from './memory-bank'
import { kindOfSource, readSource, type SourceKind } from './read-source'
import { mayBeRecord, whyNoRecord } from './records'

export interface Skipped {
  path: string
  line?: number
  reason: string
  /** Of a file that was read, the lines that gave nothing. */
  lines?: LineRange[]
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

const NOT_TAKEN = {
  instructions: 'Not worded as rules, or in a table or code. They are still read in place, as passages.',
  'memory-bank': 'Not listed as decisions, conventions or constraints.',
}

export async function readSources(project: Project): Promise<Sources> {
  const { root } = project
  const listed = await listSourceFiles(project)
  const loaded = new Map(CLIENT_IDS.map((client) => [client, filesLoadedBy(root, client)]))
  const shared = new Set(listed)
  const instructions = (await findInstructionFiles(project, listed)).filter(
    (path) => !path.endsWith('.override.md') || shared.has(path),
  )
  const others = listed.filter((path) => mayBeRecord(path) || isMemoryBankFile(path))
  const byDepth = (a: string, b: string): number =>
    Number(a.includes('/')) - Number(b.includes('/')) || compareText(a, b)

  const sources: Sources = { files: [], entries: [], skipped: [], loaded }
  const patterns = unlessRefused(() => vaultSettings(project))?.sources ?? []
  const added = withoutExclusions(patterns)
  const isAdded = added.length > 0 ? pathFilter(added) : () => false
  const isKept = pathFilter(patterns.filter((pattern) => pattern.startsWith('!')))

  const seen = new Set<string>()
  const known = new Set([...instructions, ...others])
  const visit = async (path: string, from?: Inclusion): Promise<Inclusion[]> => {
    const skip = (reason: string): [] => {
      sources.skipped.push({ path, reason })
      return []
    }
    const foreign = isAdded(path) ? undefined : (from ? whyNotIncluded : whyForeign)(path)
    if (foreign) return skip(foreign)
    if (!isKept(path)) return skip('The setting "sources" takes it out.')
    try {
      const text = readProjectText(root, path, MAX_NOTE_BYTES / 2)
      if (text === undefined) return from?.ifMissing ? skip(from.ifMissing) : []
      if (isOnlyExport(text)) return []
      const real = projectPath(root, realpathSync(join(root, path)))
      if (seen.has(real)) return []
      seen.add(real)
      if (from && !/\.md$/i.test(path)) return skip('An @path brings it in, but it is not Markdown.')
      if (from && !shared.has(path)) return skip('An @path brings it in, but git does not list it.')
      const scope = from?.scope ?? readScope(path, text).paths
      await addFile(sources, path, text, from?.scope)
      if (kindOfSource(path) !== 'instructions') return []
      return atImportsIn(path, text).flatMap(({ path: target, line }) => {
        if (known.has(target) || !/\.(?:mdc?|mdx|txt|rst)$/i.test(target)) return []
        known.add(target)
        const isExact = from !== undefined || importsFromOwnFolder(path)
        return { path: target, scope, ifMissing: isExact ? deadImportMessage(path, line, target) : undefined }
      })
    } catch (error) {
      return skip(toFailure(error).message)
    }
  }
  const included: Inclusion[] = []
  for (const path of instructions.sort(byDepth)) included.push(...(await visit(path)))
  for (const inclusion of included) included.push(...(await visit(inclusion.path, inclusion)))
  for (const path of others.filter((other) => !instructions.includes(other))) await visit(path)

  for (const path of unique([...listed, ...walkSources(root, [], (one) => !!otherFormatOf(one)).sources])) {
    const reason = !known.has(path) && (otherFormatOf(path) ?? whyNoRecord(path, () => readIfPossible(root, path)))
    if (reason) sources.skipped.push({ path, reason })
  }
  return sources
}

/** A file that an `@path` brings in. It is about whatever the file that names it is about. */
interface Inclusion {
  path: string
  scope: string[]
  ifMissing?: string
}

async function addFile(
  { files, entries, skipped }: Sources,
  path: string,
  text: string,
  scope?: string[],
): Promise<void> {
  const [conflict] = findConflicts(text)
  if (conflict) return void skipped.push({ path, line: conflict.line, reason: conflict.message })
  const kind = kindOfSource(path)
  const found = readSource(path, text, (omission) => skipped.push({ path, ...omission }))
  if (found.length > 0 || kind === 'instructions') files.push({ path, kind })
  for (const entry of found) {
    const reason = await reasonToSkip(entry, entry.record ? text : textOfEntry(entry))
    if (reason) skipped.push({ path, line: entry.line, reason })
    else entries.push(scope ? { ...entry, scope } : entry)
  }
  if (kind === 'decision-record') return
  const lines = linesLeftOut(text, found)
  if (lines.length > 0) skipped.push({ path, line: lines[0]?.[0], reason: NOT_TAKEN[kind], lines })
}

async function reasonToSkip({ file, section, title, scope }: Entry, passage: string): Promise<string | undefined> {
  const [secret] = await findSecrets(passage)
  if (secret) return `It holds what looks like a secret (${secret.kind}).`
  const [control] = CONTROL_CHARACTER.exec([passage, title, ...section, ...scope, file].join('\n')) ?? []
  if (!control) return undefined
  const code = control.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')
  return `It holds a control character (U+${code}). Remove that, and import again.`
}
