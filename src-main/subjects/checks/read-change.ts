import { readDiff, type Diff } from '../../base/diff/read-diff'
import { PkError } from '../../base/errors'
import { describeCommits, type CommitLine } from '../../base/git/commit-lines'
import { headCommit, repositoryOf } from '../../base/git/repository'
import { runGit, splitNul, tryGit } from '../../base/git/run-git'
import type { Project } from '../../project/project'
import { diffInProject, diffWarnings } from '../rules/change'
import type { ChangeRequest } from '../rules/change-input'
import { isCheckable } from './few-files'
import { sourceText } from './search'

/** Its paths are from the project root. */
export interface Change extends Diff {
  commit?: CommitLine
  warnings: string[]
}

const PATCH = [
  ...['-U0', '--relative', '--find-renames', '--no-color', '--no-ext-diff', '--no-textconv', '--submodule=short'],
  ...['--src-prefix=a/', '--dst-prefix=b/'],
]
const ONE_COMMIT = ['log', '-1', '--format=', '--no-show-signature', '--root', '-m', '--first-parent']
/** A folder of build output that git does not ignore would be read whole. */
const MAX_NEW_FILES = 2000

export async function readChange(project: Project, request: ChangeRequest): Promise<Change> {
  const change = await diffOf(project, request)
  const warnings = diffWarnings(change)
  if (change.files.length === 0 && warnings.length > 0) throw new PkError('invalid-input', warnings.join(' '))
  return { ...change, warnings }
}

async function diffOf(
  project: Project,
  { diff = '', commit, uncommitted }: ChangeRequest,
): Promise<Omit<Change, 'warnings'>> {
  const { root } = project
  if ([diff.trim(), commit, uncommitted].filter(Boolean).length > 1)
    throw new PkError('invalid-input', 'Give only one of a diff, a commit and the uncommitted changes.')
  if (!commit && !uncommitted) return diffInProject(root, diff)
  if (!(await repositoryOf(root))) throw new PkError('git', 'This project is in no git repository.')
  return commit ? committed(root, commit) : sinceLastCommit(project)
}

async function committed(root: string, name: string): Promise<Omit<Change, 'warnings'>> {
  const isName = !name.startsWith('-') && !name.includes('\0')
  const hash = isName && (await tryGit(root, ['rev-parse', '--verify', '--quiet', `${name}^{commit}`]))?.trim()
  if (!hash) throw new PkError('not-found', `There is no commit "${name}".`)
  const [patch, [commit]] = await Promise.all([
    runGit(root, [...ONE_COMMIT, ...PATCH, hash, '--'], { env: { GIT_NO_LAZY_FETCH: '1' } }),
    describeCommits(root, [hash]),
  ])
  return { ...readDiff(patch), commit }
}

async function sinceLastCommit(project: Project): Promise<Diff> {
  const { root } = project
  const head = await headCommit(root)
  const [patch, unknown] = await Promise.all([
    head ? runGit(root, ['diff', ...PATCH, head, '--']) : '',
    runGit(root, ['ls-files', '-z', '--others', '--exclude-standard', ...(head ? [] : ['--cached'])]),
  ])
  const paths = splitNul(unknown).filter((path) => isCheckable(project, path))
  if (paths.length > MAX_NEW_FILES)
    throw new PkError('limit', `There are over ${MAX_NEW_FILES} new files. Commit them, or have git ignore them.`)
  const { files, problems } = readDiff(patch)
  const added = paths.map((path) => ({
    oldPath: null,
    newPath: path,
    added: sourceText(root, path)?.split('\n') ?? [],
    removed: [],
  }))
  return { files: [...files, ...added], problems }
}
