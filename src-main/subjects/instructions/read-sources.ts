import { toFailure } from '../../base/errors'
import { projectPath, resolveInside } from '../../base/files/paths'
import { readProjectText } from '../../base/files/read'
import { MAX_NOTE_BYTES } from '../../base/limits'
import type { Problem } from '../../base/problem'
import { findConflicts } from '../../notes/conflict-markers'
import { currentStamp, type Stamps } from '../../project/index/stamp'
import { isOnlyExport } from './exported'
import { isForeign, isInstructionFile } from './files'
import { importsIn } from './loaded-files'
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
  for (const [named, inherited] of waiting) {
    read.inputs.push([named, currentStamp(root, named)])
    try {
      const path = projectPath(root, resolveInside(root, named))
      if (seen.has(path) || (path !== named && waiting.has(path))) continue
      const text = readProjectText(root, named, MAX_NOTE_BYTES)
      if (text === undefined || isOnlyExport(text)) continue
      seen.add(path)
      const scope = inherited ?? readScope(named, text).paths
      const conflicts = findConflicts(text)
      read.problems.push(...conflicts.map((problem) => ({ ...problem, file: path })))
      // Until a conflict is resolved, nobody knows which side is the rule.
      const settled = conflicts.length ? text.replace(CONFLICT, (sides) => sides.replace(/[^\r\n]/g, '')) : text
      read.sources.push({ path, scope, passages: readPassages(path, settled) })
      for (const target of isInstructionFile(named) || inherited ? importsIn(named, settled) : []) {
        if (/\.md$/i.test(target) && !isForeign(target) && !waiting.has(target)) waiting.set(target, scope)
      }
    } catch (error) {
      const message = `${toFailure(error).message} Its rules are not read.`
      read.problems.push({ code: 'source-unreadable', severity: 'warning', file: named, line: 1, message })
    }
  }
  return read
}
