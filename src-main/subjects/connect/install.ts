import { PkError } from '../../base/errors'
import { requireGitsAnswer } from '../../base/git/refusal'
import { LOCAL_FOLDER } from '../../notes/layout'
import { summarise, type ChangeSummary, type FileVersions } from '../../project/changes/change-set'
import { diffOf, versionsOf } from '../../project/changes/diff'
import type { Draft } from '../../project/changes/draft'
import type { Planned, WriteContext } from '../define'
import { installClient, uninstallClient } from './client'
import { installGit, uninstallGit } from './git'
import { Setup } from './setup'
import type { Notice, Target } from './targets'

export interface SetupOutput {
  target: Target
  /** The project's files and git's. */
  files: ChangeSummary['files']
  diff: string
  versions: FileVersions[]
  /** The keys of git's configuration that change. */
  gitSettings: string[]
  notices: Notice[]
}

interface SetupInput {
  target: Target
  personal: boolean
  stage?: boolean
  check?: boolean
}

export async function install({ project, draft }: WriteContext, input: SetupInput): Promise<Planned<SetupOutput>> {
  const { target, personal, stage = false, check = false } = checked(input)
  const hasMemory = !!project.layout.memory
  if (check && !project.layout.vault) {
    throw new PkError('no-vault', `${project.root} has no rules to check. Run "pk init" first.`)
  }
  if (target === 'git' && !hasMemory && (stage || !check)) {
    throw new PkError('no-memory', `${project.root} has no memory folder. Run "pk init --only memory" first.`)
  }
  await requireGit(project.root, input)
  const setup = new Setup(project.root, draft)
  if (target !== 'git') await setup.noteIgnored(await installClient(setup, project.layout, target, personal))
  const parts = { hasMemory, stage, checkedVault: check ? project.vaultFolder : undefined }
  return planned(`Install ${target}`, target, setup, draft, target === 'git' ? await installGit(setup, parts) : [])
}

export async function uninstall({ project, draft }: WriteContext, input: SetupInput): Promise<Planned<SetupOutput>> {
  const { target, personal } = checked(input)
  await requireGit(project.root, input)
  const setup = new Setup(project.root, draft)
  if (target !== 'git') await uninstallClient(setup, project.layout, target, personal)
  return planned(`Uninstall ${target}`, target, setup, draft, target === 'git' ? await uninstallGit(setup) : [])
}

function checked(input: SetupInput): SetupInput {
  if (input.check && input.target !== 'git') throw new PkError('usage', '--check is only for git.')
  if (input.target === 'git' ? input.personal : input.stage) {
    throw new PkError(
      'usage',
      input.personal && input.target === 'git' ? '--personal is only for agents.' : '--stage is only for git.',
    )
  }
  return input
}

async function requireGit(root: string, { target, personal }: SetupInput): Promise<void> {
  if (target === 'git') await requireGitsAnswer(root)
  if (personal) await requireGitsAnswer(root, 'Nothing was changed, since --personal must know which files git tracks.')
}

function planned(
  title: string,
  target: Target,
  setup: Setup,
  draft: Draft,
  gitSettings: string[],
): Planned<SetupOutput> {
  const change = draft.finish(title)
  const files = [...change.files.filter(({ path }) => !path.startsWith(`${LOCAL_FOLDER}/`)), ...setup.gitChanges]
  const shown = { title, files }
  const result = { target, files: summarise(shown, null).files, diff: diffOf(shown), versions: versionsOf(shown) }
  return { result: { ...result, gitSettings, notices: setup.notices }, change, afterwards: () => setup.finish() }
}
