import { readCommit, type Commit } from '../../../engine/git/commit'
import { findSessionCommits, type SessionCommits } from '../../../engine/memory/session-commits'
import type { Context } from '../../define'

export async function sessionCommits({ project, now }: Context): Promise<{ sessions: SessionCommits }> {
  return { sessions: await findSessionCommits(project, now) }
}

export function showCommit({ project }: Context, { commit, path }: { commit: string; path?: string }): Promise<Commit> {
  return readCommit(project.root, commit, path)
}
