import { readCommit, type Commit } from '../../base/git/commit'
import { firstCommitOfLines, recentCommits, type LoggedCommit } from '../../base/git/recent-commits'
import { unique } from '../../base/text/order'
import { MEMORY_FOLDER } from '../../notes/layout'
import type { Context } from '../define'
import { journalEntries } from '../journal/state'
import { localSessions } from './live/sessions'
import { commitsOfSession, type SessionWork } from './match-commits'
import { timelineOf, withLocalSessions, type TimelineItem } from './timeline'

export type SessionCommits = [session: string, commits: Pick<LoggedCommit, 'commit' | 'subject'>[]][]

/** Found in git's log and never stored: most commits are made after the session's end, and a rebase renames them all. */
export async function sessionCommits({ project, now }: Context): Promise<{ sessions: SessionCommits }> {
  const [log, commitOfLine, local] = await Promise.all([
    recentCommits(project.root),
    firstCommitOfLines(project.root, MEMORY_FOLDER),
    localSessions(project, now),
  ])
  if (log.length === 0) return { sessions: [] }
  const byId = new Map(log.map((commit) => [commit.commit, commit]))
  const changes = log.flatMap((commit) => commit.files.map((file) => ({ file, commit })))
  const byFile = Map.groupBy(changes, ({ file }) => file)
  const changing = (file: string): LoggedCommit[] => byFile.get(file)?.map(({ commit }) => commit) ?? []
  const entryTexts = new Map(journalEntries(project).map(({ path, line, text }) => [`${path} ${line}`, text]))

  /** Headings repeat, so an entry is known by its session's comment where it has one. */
  function commitOfEntry({ path, line }: { path: string; line: number }): LoggedCommit | undefined {
    const lines = entryTexts.get(`${path} ${line}`)?.split(/\r\n?|\n/) ?? []
    const mark = lines.find((text) => text.includes('pk:session')) ?? lines[0]
    return mark ? byId.get(commitOfLine.get(mark.trim()) ?? '') : undefined
  }

  const notes = new Map(project.vault.sessions().map((note) => [note.path, note]))
  const timeOf = (text: string | null | undefined): number | undefined => Date.parse(text ?? '') || undefined

  /** A session is in several parts when it went on after it was recorded. */
  function partsOf({ journal, note, local }: TimelineItem): SessionWork[] {
    const entry = journal ? commitOfEntry(journal) : undefined
    const recorded = (note ? [note, ...note.continuations] : []).flatMap(({ path }) => notes.get(path) ?? [])
    const parts: SessionWork[] = recorded.map((one) => ({
      files: one.touched_files,
      started: timeOf(one.started_at),
      ended: timeOf(one.ended_at ?? one.recorded_at),
      record: changing(one.path)[0],
    }))
    if (local) parts.push({ files: local.files, started: timeOf(local.started), ended: timeOf(local.heartbeat) })
    return [...parts, { files: [], record: entry }]
  }

  const sessions = withLocalSessions(timelineOf(project), local.sessions).flatMap((item): SessionCommits => {
    const found = unique(partsOf(item).flatMap((work) => commitsOfSession(work, changing)))
    const commits = found.sort((a, b) => a.time - b.time).map(({ commit, subject }) => ({ commit, subject }))
    return commits.length ? [[item.id, commits]] : []
  })
  return { sessions }
}

export function showCommit({ project }: Context, { commit, path }: { commit: string; path?: string }): Promise<Commit> {
  return readCommit(project.root, commit, path)
}
