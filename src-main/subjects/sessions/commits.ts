import { readCommit, type Commit } from '../../base/git/commit'
import type { Context } from '../define'
import { findSessionCommits, type SessionCommits } from './session-commits'

export async function sessionCommits({ project, now }: Context): Promise<{ sessions: SessionCommits }> {
  return { sessions: await findSessionCommits(project, now) }
}

export function showCommit({ project }: Context, { commit, path }: { commit: string; path?: string }): Promise<Commit> {
  return readCommit(project.root, commit, path)
}
