import { statSync } from 'node:fs'
import { resolveInside } from '../../../base/files/paths'
import { tryGit } from '../../../base/git/run-git'
import { localDay } from '../../../base/text/dates'
import { shortHash } from '../../../base/text/hash'
import { MEMORY_FOLDER } from '../../../notes/layout'
import { firstLineOf } from '../../../notes/memory/fields'
import { readInProgress } from '../../../notes/memory/in-progress'
import type { Draft } from '../../../project/changes/draft'
import type { Project } from '../../../project/project'
import { journalEntries } from '../../journal/state'
import { isSilent, openState, type LocalSession } from './session-file'

/** The scratch file of an agent that works without `pk`. */
export const IN_PROGRESS_FILE = `${MEMORY_FOLDER}/.in-progress.md`

export interface PlainSession {
  session: LocalSession
  /** Stands for every note in the file, the ones recovered before included. */
  inputHash: string
}

/** The session in the file's text, with the notes that the journal lacks. Undefined when it is over. */
export async function plainSession(project: Project, text: string, now: Date): Promise<PlainSession | undefined> {
  const { status, started, request, notes: written } = readInProgress(text).inProgress
  const all = written.map((note) => note.text)
  // The file has no id, and these are the parts of it that a further note leaves alone.
  const id = ['plain', started, shortHash(JSON.stringify([request, all[0]]))].filter(Boolean).join('-')
  const hashOfFirst = (count: number): string => shortHash(JSON.stringify(all.slice(0, count)))
  const entries = journalEntries(project)
  const hashes = entries.filter(({ sessionId }) => sessionId === id).map(({ inputHash }) => inputHash)
  const recorded = hashes.length ? all.findLastIndex((_, n) => hashes.includes(hashOfFirst(n + 1))) + 1 : 0
  const notes = all.slice(recorded)

  // An agent whose file was closed under it goes on adding notes, until it writes an entry of its own.
  const since = entries.slice(entries.findLastIndex(({ sessionId }) => sessionId === id) + 1)
  const wentOn = recorded > 0 && notes.length > 0 && since.every(({ sessionId }) => sessionId)
  if (status !== 'open' && !wentOn) return undefined

  const heard = await lastWritten(project.root, now)
  const heartbeat = heard.toISOString()
  const state = openState('unknown', heartbeat, now)
  const unknown = { agent: null, branch: null, files: [], delivered: [] }
  const session = { id, state, path: IN_PROGRESS_FILE, date: started ?? localDay(heard), heartbeat, request, notes }
  return { session: { ...session, ...unknown }, inputHash: hashOfFirst(all.length) }
}

/** A checkout renews a file's time, so one that is as it was committed has been silent since that commit. */
async function lastWritten(root: string, now: Date): Promise<Date> {
  const modified = statSync(resolveInside(root, IN_PROGRESS_FILE), { throwIfNoEntry: false })?.mtime ?? now
  if (isSilent(modified.toISOString(), now)) return modified
  const committed = (
    await tryGit(root, ['log', '-1', '--no-show-signature', '--format=%cI', '--', IN_PROGRESS_FILE])
  )?.trim()
  if (!committed || !isSilent(committed, now)) return modified
  const edits = await tryGit(root, ['status', '--porcelain', '--ignored', '--', IN_PROGRESS_FILE])
  return edits === '' ? new Date(committed) : modified
}

/** Changes the status and no other byte. */
export function closeInProgress(draft: Draft): void {
  draft.edit(IN_PROGRESS_FILE, (text) => {
    const { status, fields } = readInProgress(text).inProgress
    const field = fields.find(({ key }) => key === 'status')
    if (!field || status !== 'open') return text
    const word = firstLineOf(field)
    const start = text.indexOf(word, field.valueStart)
    return `${text.slice(0, start)}closed${text.slice(start + word.length)}`
  })
}
