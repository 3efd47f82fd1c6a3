import { existsSync, lstatSync, readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { PkError } from '../../../base/errors'
import { prefixOf } from '../../../base/git/repository'
import { runGit, splitNul, tryGit } from '../../../base/git/run-git'
import { findSecrets } from '../../../base/secrets/secrets'
import { decodeText } from '../../../base/text/encoding'
import { positionsIn } from '../../../base/text/positions'
import { findConflicts } from '../../../notes/conflict-markers'
import { MEMORY_FOLDER } from '../../../notes/layout'
import type { Context } from '../../define'

export interface Saved {
  /** Null when there was nothing to save. */
  commit: string | null
  files: string[]
}

const UNFINISHED_WORK = {
  'rebase-merge': 'rebase',
  'rebase-apply': 'rebase',
  MERGE_HEAD: 'merge',
  CHERRY_PICK_HEAD: 'cherry-pick',
  REVERT_HEAD: 'revert',
}
/** A committed live marker would look like a crash in every clone. */
export const MEMORY_PATHS = ['--', MEMORY_FOLDER, `:(exclude)${MEMORY_FOLDER}/.in-progress.md`]

/** Commits the memory folder alone. Whatever else is staged stays staged. */
export async function memorySave({ project: { root } }: Context, { message }: { message: string }): Promise<Saved> {
  const work = await unfinishedWork(root)
  if (work) throw new PkError('refused', `A ${work} is in progress, so nothing was saved. Finish or abort it first.`)
  const prefix = await prefixOf(root)
  const status = await runGit(root, ['status', '--porcelain', '-z', '-uall', '--no-renames', ...MEMORY_PATHS])
  const changes = splitNul(status).map((row) => ({ state: row.slice(0, 2), path: row.slice(3 + prefix.length) }))
  const files = [...new Set(changes.map(({ path }) => path))].sort()
  if (files.length === 0) return { commit: null, files }
  for (const file of files) await refuseUnsafeContent(root, file)

  const untracked = changes.filter(({ state }) => state === '??').map(({ path }) => literal(path))
  if (untracked.length > 0) await runGit(root, ['add', '--intent-to-add', '--', ...untracked])
  try {
    await runGit(root, ['commit', '--only', '--message', message, '--', ...files.map(literal)])
  } catch (error) {
    if (untracked.length > 0) await tryGit(root, ['rm', '--cached', '--force', '--', ...untracked])
    throw error
  }
  return { commit: (await runGit(root, ['rev-parse', 'HEAD'])).trim(), files }
}

function literal(path: string): string {
  return `:(literal)${path}`
}

/** The merge, rebase, cherry-pick or revert that is in progress. */
export async function unfinishedWork(root: string): Promise<string | undefined> {
  const gitFolder = resolve(root, (await runGit(root, ['rev-parse', '--git-dir'])).replace(/\n$/, ''))
  return Object.entries(UNFINISHED_WORK).find(([sign]) => existsSync(join(gitFolder, sign)))?.[1]
}

async function refuseUnsafeContent(root: string, file: string): Promise<void> {
  if (!lstatSync(join(root, file), { throwIfNoEntry: false })?.isFile()) return
  const { text } = decodeText(readFileSync(join(root, file)))
  const [conflict] = findConflicts(text)
  if (conflict) {
    const { line } = conflict
    throw new PkError('conflict', `Line ${line} of ${file} holds a merge conflict, so nothing was saved.`, {
      file,
      line,
    })
  }
  const [secret] = await findSecrets(text)
  if (!secret) return
  const { line } = positionsIn(text)(secret)
  const message = `Line ${line} of ${file} holds what looks like a secret (${secret.kind}), so nothing was saved.`
  throw new PkError('secret', message, { file, line })
}
