import type { Problem, Severity } from '../../base/problem'
import { collapsePath } from '../../base/relative-paths'
import { localDay } from '../../base/text/dates'
import { positionsIn } from '../../base/text/positions'
import { MEMORY_FOLDER } from '../../notes/layout'
import { findLinks, proseOf } from '../../notes/markdown'
import { readInProgress } from '../../notes/memory/in-progress'
import { readJournal } from '../../notes/memory/journal'
import { readOutline, warning } from '../../notes/memory/outline'
import { within } from '../../notes/memory/sections'
import { readTask } from '../../notes/memory/task'
import { KEPT_ENTRIES } from '../journal/rotation'
import { isSilent } from '../sessions/live/session-file'

const HOUR_MS = 3_600_000
const STALE_CONTEXT_DAYS = 30
const MAX_ACTIVE_LINES = 60

const EXPECTED_FILES: Record<string, Severity> = {
  'CONTEXT.md': 'error',
  'DECISIONS.md': 'error',
  'SESSIONS.md': 'error',
  'TASK.md': 'warning',
  'QUESTIONS.md': 'warning',
  'AGENTS.md': 'warning',
}

/** What the rules may know beside the text of one memory file. */
export interface MemoryFacts {
  now: Date
  changedAt: Date
  /** The date of the newest journal entry. */
  lastSession: string | undefined
  exists(path: string): boolean
  /** Whether a wiki link with this target leads anywhere. */
  isNamed(name: string): boolean
}

type MemoryRule = (text: string, facts: MemoryFacts) => Problem[]

/** By path in the memory folder, in lower case. */
const RULES = new Map<string, MemoryRule>([
  ['sessions.md', longJournal],
  ['task.md', longTask],
  ['context.md', staleContext],
  ['.in-progress.md', staleInProgress],
])

/** `names` are the files at the top of the memory folder. */
export function missingMemoryFiles(names: string[]): (Problem & { file: string })[] {
  const present = new Set(names.map((name) => name.toLowerCase()))
  return Object.entries(EXPECTED_FILES)
    .filter(([name]) => !present.has(name.toLowerCase()))
    .map(([name, severity]) => ({
      code: 'memory-missing-file',
      severity,
      message: `The memory folder has no ${name}. Restore it from git, or run "pk init --only memory".`,
      file: `${MEMORY_FOLDER}/${name}`,
      line: 1,
    }))
}

/** Month files and pending files are left out: their links were written for another folder. */
export function hasMemoryRules(path: string): boolean {
  return path.startsWith(`${MEMORY_FOLDER}/`) && /^(?:[^/]+|archive\/index)\.md$/.test(nameOf(path))
}

/** Adds to what the file's reader and the search for secrets report. */
export function checkMemoryFile(path: string, text: string, facts: MemoryFacts): Problem[] {
  return [...(RULES.get(nameOf(path))?.(text, facts) ?? []), ...brokenLinks(path, text, facts)]
}

export function isContextStale(changedAt: Date, lastSession: string | undefined): boolean {
  return !!lastSession && daysBetween(localDay(changedAt), lastSession) > STALE_CONTEXT_DAYS
}

function nameOf(path: string): string {
  return path.slice(MEMORY_FOLDER.length + 1).toLowerCase()
}

function daysBetween(earlier: string, later: string): number {
  return (Date.parse(later) - Date.parse(earlier)) / (24 * HOUR_MS)
}

function longJournal(text: string): Problem[] {
  const { entries } = readJournal(text)
  const extra = entries[KEPT_ENTRIES]
  const message = `The journal has ${entries.length} entries. Run "pk memory rotate" to keep the last ${KEPT_ENTRIES}.`
  return extra ? [warning('memory-long-journal', extra.line, message)] : []
}

function longTask(text: string): Problem[] {
  const summary = readTask(text).task.sections.find(({ key }) => key === 'last')
  const active = readOutline(text).lines.filter(
    (line) => line.kind !== 'hidden' && line.text.trim() && !(summary && within(summary, line)),
  )
  const extra = active[MAX_ACTIVE_LINES]
  const message = `The task has ${active.length} active lines. Keep it to ${MAX_ACTIVE_LINES}; history goes in the journal.`
  return extra ? [warning('memory-long-task', extra.line, message)] : []
}

function staleContext(_text: string, { changedAt, lastSession }: MemoryFacts): Problem[] {
  if (!isContextStale(changedAt, lastSession)) return []
  const message = `The context last changed on ${localDay(changedAt)}, and sessions went on until ${lastSession ?? ''}. Check that it still holds.`
  return [warning('memory-stale-context', 1, message)]
}

function staleInProgress(text: string, { now, changedAt }: MemoryFacts): Problem[] {
  const { status, started, fields } = readInProgress(text).inProgress
  // A checkout renews the file's time, but not the date inside it.
  const isOld = !!started && daysBetween(started, localDay(now)) > 1
  if (status !== 'open' || !(isSilent(changedAt.toISOString(), now) || isOld)) return []
  const message = `This session has been open since ${started ?? localDay(changedAt)}. If it is over, run "pk session recover".`
  return [warning('memory-stale-marker', fields.find(({ key }) => key === 'status')?.line ?? 1, message)]
}

function brokenLinks(path: string, text: string, facts: MemoryFacts): Problem[] {
  const folder = path.slice(0, path.lastIndexOf('/') + 1)
  const locate = positionsIn(text)
  return findLinks(proseOf(text)).flatMap((link): Problem[] => {
    const { kind, target } = link
    if (!target || target.startsWith('//')) return []
    const place = collapsePath(target.startsWith('/') ? target : folder + target)
    if (!place || facts.exists(place)) return []
    if (kind === 'wiki' && (facts.exists(`${place}.md`) || facts.isNamed(target))) return []
    const message = `The link leads to "${kind === 'wiki' ? target : place}", which does not exist.`
    return [{ code: 'memory-broken-link', severity: 'warning', message, ...locate(link) }]
  })
}
