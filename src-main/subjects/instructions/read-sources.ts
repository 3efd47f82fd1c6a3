import { toFailure } from '../../base/errors'
import { projectPath, resolveInside } from '../../base/files/paths'
import { readProjectText } from '../../base/files/read'
import { MAX_NOTE_BYTES } from '../../base/limits'
import type { Problem } from '../../base/problem'
import { findConflicts } from '../../notes/conflict-markers'
import { currentStamp, type Stamps } from '../../project/index/stamp'
import { atImportsIn, deadImportMessage, importsFromOwnFolder } from './at-imports'
import { isOnlyExport } from './exported'
import { isInstructionFile, whyNotIncluded } from './files'
import { readPassages, type ReadPassage } from './passages'
import { readScope } from './scope'

export interface Source {
  path: string
  scope: string[]
  passages: ReadPassage[]
}

export interface SourcesRead {
  sources: Source[]
  problems: (Problem & { file: string })[]
  inputs: Stamps
}

const CONFLICT = /^<{7}(?: .*)?$[^]*?(?:^>{7}(?: .*)?$|(?![^]))/gm

/** The listed sources, and the Markdown files that they bring in with `@path`. A file and its links count once. */
export function readSources(root: string, listed: string[]): SourcesRead {
  const read: SourcesRead = { sources: [], problems: [], inputs: [] }
  const seen = new Set<string>()
  /** An imported file is about whatever the file that names it is about. */
  const waiting = new Map<string, string[] | undefined>(listed.map((path) => [path, undefined]))
  const ifMissing = new Map<string, string>()
  for (const [named, inherited] of waiting) {
    read.inputs.push([named, currentStamp(root, named)])
    try {
      const path = projectPath(root, resolveInside(root, named))
      if (seen.has(path) || (path !== named && waiting.has(path))) continue
      const text = readProjectText(root, named, MAX_NOTE_BYTES)
      const message = text === undefined && ifMissing.get(named)
      if (message) read.problems.push({ code: 'source-unreadable', severity: 'warning', file: named, line: 1, message })
      if (text === undefined || isOnlyExport(text)) continue
      seen.add(path)
      const scope = inherited ?? readScope(named, text).paths
      const conflicts = findConflicts(text)
      read.problems.push(...conflicts.map((problem) => ({ ...problem, file: path })))
      // Until a conflict is resolved, nobody knows which side is the rule.
      const settled = conflicts.length ? text.replace(CONFLICT, (sides) => sides.replace(/[^\r\n]/g, '')) : text
      read.sources.push({ path, scope, passages: readPassages(path, settled) })
      for (const { path: target, line } of isInstructionFile(named) || inherited ? atImportsIn(named, settled) : []) {
        if (!/\.md$/i.test(target) || whyNotIncluded(target) || waiting.has(target)) continue
        waiting.set(target, scope)
        if (inherited || importsFromOwnFolder(named)) ifMissing.set(target, deadImportMessage(named, line, target))
      }
    } catch (error) {
      const message = `${toFailure(error).message} Its rules are not read.`
      read.problems.push({ code: 'source-unreadable', severity: 'warning', file: named, line: 1, message })
    }
  }
  return read
}
