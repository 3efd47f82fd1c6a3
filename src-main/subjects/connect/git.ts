import { existsSync, statSync } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import { PkError } from '../../base/errors'
import { isInside, projectPath, resolveInside } from '../../base/files/paths'
import { repositoryOf, type Repository } from '../../base/git/repository'
import { runGit, tryGit } from '../../base/git/run-git'
import { attributesBlock, checkBlock, DRIVER_COMMAND, DRIVER_NAME, preCommitBlock } from './git-scripts'
import { generatedHookWarning } from './hook-managers'
import type { Part } from './part'
import type { PlannedFile, Setup } from './setup'

const DRIVER_KEY = `merge.${DRIVER_NAME}.driver`

export interface GitParts {
  hasMemory: boolean
  stage: boolean
  /** The vault whose rules the staged lines are checked against. Without one, an earlier check block stays. */
  checkedVault: string | undefined
}

/** Returns the git settings that change. Never sets `core.hooksPath`, which would switch the other hooks off. */
export async function installGit(setup: Setup, { hasMemory, stage, checkedVault }: GitParts): Promise<string[]> {
  const repository = await requireRepository(setup.root)
  unlessHookIsForeign(setup, repository, (hook) => {
    if (hook.read() !== undefined && !isRunByGit(setup, repository, hook)) {
      const message = `${hook.path} is not executable, so git skips it. Make it executable or remove it, and install again.`
      throw new PkError('refused', message)
    }
    const commands = [...(hasMemory ? ['pk memory check'] : []), ...(checkedVault ? ['pk check --staged'] : [])]
    const warning = generatedHookWarning(hook.path, hook.read() ?? '', commands)
    if (warning) setup.notices.push({ code: 'generated-hook', file: hook.path, message: warning })
    if (hasMemory) setup.add(hook, preCommitBlock(hook.path, repository.prefix, stage))
    if (checkedVault) setup.add(hook, checkBlock(hook.path, repository.prefix, checkedVault))
    if ([repository.top, repository.common].some((folder) => isInside(folder, resolve(setup.root, hook.path)))) return
    const message = `Other repositories may share ${hook.path}. The block does nothing in one without ${checkedVault ? 'a vault or ' : ''}a memory folder.`
    setup.notices.push({ code: 'shared-hook', file: hook.path, message })
  })
  if (!hasMemory) return []
  const attributes = attributesOf(setup, repository)
  setup.add(attributes, attributesBlock(attributes.path, repository.prefix))
  if ((await driverOf(setup.root)) === DRIVER_COMMAND) return []
  setup.later(() => runGit(setup.root, ['config', '--local', '--replace-all', DRIVER_KEY, DRIVER_COMMAND]))
  return [DRIVER_KEY]
}

export async function uninstallGit(setup: Setup): Promise<string[]> {
  const repository = await requireRepository(setup.root)
  // Husky may have taken over the hooks since the block was added.
  for (const hooks of new Set([repository.hooks, join(repository.common, 'hooks')])) {
    unlessHookIsForeign(setup, { ...repository, hooks }, (hook) => {
      setup.remove(hook, checkBlock(hook.path, repository.prefix))
      setup.remove(hook, preCommitBlock(hook.path, repository.prefix, false))
    })
  }
  const attributes = attributesOf(setup, repository)
  setup.remove(attributes, attributesBlock(attributes.path, repository.prefix))
  const isStillUsed = attributes.read()?.includes(`merge=${DRIVER_NAME}`)
  if (isStillUsed || (await driverOf(setup.root)) === undefined) return []
  setup.later(() => runGit(setup.root, ['config', '--local', '--remove-section', `merge.${DRIVER_NAME}`]))
  return [DRIVER_KEY]
}

/** Which parts of the git set-up this clone has. */
export async function gitState(
  setup: Setup,
): Promise<Record<'hook' | 'stage' | 'check' | 'driver', boolean> | undefined> {
  const repository = await repositoryOf(setup.root)
  if (!repository) return undefined
  const state = { hook: false, stage: false, check: false, driver: (await driverOf(setup.root)) !== undefined }
  unlessHookIsForeign(setup, repository, (hook) => {
    const text = hook.read()
    const block = preCommitBlock(hook.path, repository.prefix, true)
    const has = (part: Part): boolean =>
      text !== undefined && part.remove(text) !== text && isRunByGit(setup, repository, hook)
    state.hook = has(block)
    state.check = has(checkBlock(hook.path, repository.prefix))
    state.stage = state.hook && block.add(text) === text
  })
  return state
}

async function requireRepository(root: string): Promise<Repository> {
  const repository = await repositoryOf(root)
  if (!repository) throw new PkError('git', `${root} is not in a git repository, or git is not installed.`)
  return repository
}

async function driverOf(root: string): Promise<string | undefined> {
  return (await tryGit(root, ['config', '--local', '--get', DRIVER_KEY]))?.trimEnd()
}

/** The clone's own attributes, which hold on every branch and outrank any `merge=union` in `.gitattributes`. */
function attributesOf(setup: Setup, { common }: Repository): PlannedFile {
  return setup.gitFile(join(common, 'info/attributes'))
}

/** Husky 9 generates the hooks in `.husky/_`, and each runs the team's script of that name one folder up. */
function isHusky({ hooks }: Repository): boolean {
  return basename(hooks) === '_' && (basename(dirname(hooks)) === '.husky' || existsSync(join(hooks, 'husky.sh')))
}

function isRunByGit(setup: Setup, repository: Repository, { path }: PlannedFile): boolean {
  if (isHusky(repository) || process.platform === 'win32') return true
  return (statSync(resolve(setup.root, path)).mode & 0o100) !== 0
}

/** A hook that cannot take the block is no reason to go without the merge driver. */
function unlessHookIsForeign(setup: Setup, repository: Repository, work: (hook: PlannedFile) => void): void {
  const folder = isHusky(repository) ? dirname(repository.hooks) : repository.hooks
  const file = join(folder, 'pre-commit')
  try {
    if (statSync(folder, { throwIfNoEntry: false })?.isDirectory() === false) {
      throw new PkError('refused', `Hooks are switched off: core.hooksPath names ${folder}, which is not a folder.`)
    }
    // A hook in the work tree came with the clone, and so may a link in its place.
    const isCloned = isInside(repository.top, file) && !isInside(repository.common, file)
    if (isCloned) resolveInside(repository.top, projectPath(repository.top, file))
    work(setup.gitFile(file, 0o755))
  } catch (error) {
    if (!(error instanceof PkError) || error.code === 'syntax') throw error
    setup.notices.push({ code: 'hook-skipped', file, message: error.message })
  }
}
