import { readdirSync, statSync, type Dirent } from 'node:fs'
import { join } from 'node:path'
import { projectPath } from '../../base/files/paths'
import { readProjectText } from '../../base/files/read'
import { unlessUnreadable } from '../../base/files/unreadable'
import { tryGit } from '../../base/git/run-git'
import type { Problem } from '../../base/problem'
import { compareText } from '../../base/text/order'
import { pkCommand } from '../../base/text/shell'
import { stemOf } from '../../notes/layout'
import { warning } from '../../notes/memory/outline'
import { groupsOf } from '../../notes/vault/note-groups'
import { evidenceLocator } from '../../project/evidence/exists'
import { isScanned } from '../../project/index/scan'
import type { Project } from '../../project/project'
import { readSessionFiles } from '../sessions/live/session-files'
import { sessionOf } from '../sessions/live/session-of'
import { checkMemoryFile, hasMemoryRules, isContextStale, missingMemoryFiles } from './memory-rules'
import { withFileName, withIdInAnyCase } from './names'

type FileProblem = Problem & { file: string }

/** What the index cannot know about the memory folder: it depends on the clock, on other files, or on unindexed ones. */
export async function memoryProblems(project: Project, now: Date): Promise<FileProblem[]> {
  const { root, layout } = project
  if (!layout.memory) return []
  const folder = join(root, layout.memory)
  const problems: FileProblem[] = []
  for (const file of filesIn(folder).map((path) => projectPath(root, path))) {
    const isIndexed = isScanned(project, file)
    if (isIndexed && !hasMemoryRules(file)) continue
    // The index reports a page that cannot be read, and any other such file is not text.
    const text = unlessUnreadable(() => readProjectText(root, file))
    if (text === undefined) continue
    const found = isIndexed
      ? await memoryTextProblems(project, file, text, now)
      : await (await import('../../project/index/text-problems')).findTextProblems(text)
    problems.push(...found.map((problem) => ({ ...problem, file })))
  }
  return [...problems, ...missingMemoryFiles(entriesOf(folder).map(({ name }) => name))]
}

/** A session that left no notes has nothing to lose, and is not reported. */
export function sessionFileProblems({ root }: Project, now: Date): FileProblem[] {
  const { sessionFiles, damaged } = readSessionFiles(root)
  const stale = (file: string, message: string): FileProblem => ({
    ...warning('memory-stale-marker', 1, message),
    file,
  })
  const abandoned = sessionFiles
    .map((sessionFile) => sessionOf(sessionFile, now))
    .filter(({ state, notes }) => state === 'abandoned' && notes.length > 0)
  return [
    ...abandoned.map(({ id, path }) =>
      stale(
        path,
        `This session never ended, and its notes are not recorded. Run "${pkCommand('session recover', [], ['--id', id])}".`,
      ),
    ),
    ...damaged.map((path) => stale(path, 'This marker cannot be read. Copy any notes out of it, then delete it.')),
  ]
}

export async function memoryTextProblems(project: Project, path: string, text: string, now: Date): Promise<Problem[]> {
  if (!hasMemoryRules(path)) return []
  const locate = evidenceLocator(project)
  const isContext = stemOf(path).toLowerCase() === 'context'
  const dates = isContext ? project.index.documents('journal').map(({ date }) => date) : []
  const lastSession = dates.sort(compareText).at(-1)
  const modified = unlessUnreadable(() => statSync(join(project.root, path)).mtime) ?? now
  const changedAt = (lastSession && (await staleCommitTime(project.root, path, lastSession))) || modified
  return checkMemoryFile(path, text, {
    now,
    changedAt,
    lastSession,
    exists: (place) => locate(place) !== undefined,
    isNamed: (name) => {
      const names = { groups: groupsOf(project.vault) }
      return (
        withIdInAnyCase(names, name).length + withFileName(names, stemOf(name)).length > 0 ||
        !!project.vault.nodeOnceNamed(stemOf(name)) ||
        [...project.index.documents('decision'), ...project.index.documents('journal')].some(({ id }) => id === name)
      )
    },
  })
}

/** A checkout renews a file's time, so git is asked about a file that is as it was committed. */
async function staleCommitTime(root: string, path: string, lastSession: string): Promise<Date | undefined> {
  const committed = (await tryGit(root, ['log', '-1', '--no-show-signature', '--format=%cI', '--', path]))?.trim()
  if (!committed || !isContextStale(new Date(committed), lastSession)) return undefined
  const edits = await tryGit(root, ['status', '--porcelain', '--', path])
  return edits ? undefined : new Date(committed)
}

function entriesOf(folder: string): Dirent[] {
  const entries = unlessUnreadable(() => readdirSync(folder, { withFileTypes: true })) ?? []
  return entries.sort((a, b) => compareText(a.name, b.name))
}

function filesIn(folder: string): string[] {
  return entriesOf(folder).flatMap((entry) => {
    const path = join(folder, entry.name)
    if (entry.isDirectory()) return entry.name === '.git' ? [] : filesIn(path)
    return entry.isFile() ? [path] : []
  })
}
