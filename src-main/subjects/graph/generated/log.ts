import { appendFileSync, existsSync, readFileSync, rmSync, statSync, truncateSync } from 'node:fs'
import { lineEndingOf } from '../../../base/text/positions'
import { LOG_FILE } from '../../../notes/generated-files'
import type { LogEntry } from '../../../project/changes/change-set'
import { localPath } from '../../../project/local-folder'
import type { Project } from '../../../project/project'
import { generatedPath, ioError, readGenerated } from './vault-files'
import { inline, WORDING, type PageLanguage } from './wording'

/** Lines wait here for as long as writing `log.md` would show in git. */
const queuePath = (project: Project): string => localPath(project.root, 'log-queue.md')

/** A full disk must not leave half a line. */
function appendWhole(file: string, text: string): void {
  const size = statSync(file, { throwIfNoEntry: false })?.size ?? 0
  try {
    appendFileSync(file, text)
  } catch (error) {
    if ((statSync(file, { throwIfNoEntry: false })?.size ?? 0) > size) truncateSync(file, size)
    throw error
  }
}

export function queueLogLine(project: Project, { action, summary, details = {} }: LogEntry, now: Date): void {
  const pairs = Object.entries(details)
    .map(([key, value]) => [key, String(value ?? '')])
    .flatMap(([key, value]) => (value ? `${key}=${value}` : []))
  const text = inline(pairs.length ? `${summary} (${pairs.join('; ')})` : summary)
  appendWhole(queuePath(project), `- ${now.toISOString()} \`${action}\` ${text}\n`)
}

export function isLogBehind(project: Project): boolean {
  return existsSync(queuePath(project)) || readGenerated(project, LOG_FILE) === undefined
}

/** Appends the waiting lines. What the log already holds is never rewritten. */
export function flushLog(project: Project, language: PageLanguage): void {
  if (!isLogBehind(project)) return
  const [queue, target] = [queuePath(project), generatedPath(project, LOG_FILE)]
  const lines = existsSync(queue) ? readFileSync(queue, 'utf8') : ''
  const log = readGenerated(project, LOG_FILE) ?? ''
  const opening = log === '' ? `# ${WORDING[language].log}\n\n` : log.endsWith('\n') ? '' : '\n'
  try {
    // A process that died after appending has left its queue behind.
    const fresh = lines.replace(/.*\n/g, (line) => (log.includes(line.trimEnd()) ? '' : line))
    appendWhole(target, (opening + fresh).replaceAll('\n', lineEndingOf(log)))
  } catch (error) {
    throw ioError('write', project.inVault(LOG_FILE), error)
  }
  rmSync(queue, { force: true })
}
