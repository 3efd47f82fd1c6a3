import type { LoggedCommit } from '../../base/git/recent-commits'

export interface SessionWork {
  files: string[]
  /** Undefined when only its end is known. */
  started?: number
  ended?: number
  /** The commit that brought the session's own note or journal entry. */
  record?: LoggedCommit
}

/** Work that was left uncommitted for longer is no longer told from the next session's. */
const GRACE_MS = 24 * 3_600_000
/** Git's times are whole seconds. */
const wholeSecond = (time: number): number => Math.floor(time / 1000) * 1000

/**
 * A session's commits: those that changed its files while it ran, the next to change each file that it
 * left uncommitted, and the one that holds its record. `changing` gives a file's commits, oldest first.
 */
export function commitsOfSession(
  { files, started, ended, record }: SessionWork,
  changing: (file: string) => LoggedCommit[],
): LoggedCommit[] {
  const found = new Set<LoggedCommit>()
  if (ended !== undefined) {
    const from = wholeSecond(started ?? ended)
    const latest = Math.min(ended + GRACE_MS, record?.time ?? Infinity)
    for (const file of files) {
      const since = changing(file).filter(({ time }) => time >= from)
      const during = since.filter(({ time }) => time <= ended)
      const commits = during.length ? during : since.slice(0, 1).filter(({ time }) => time <= latest)
      for (const commit of commits) found.add(commit)
    }
  }
  if (record) found.add(record)
  return [...found]
}
