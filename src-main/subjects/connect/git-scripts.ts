import { PkError } from '../../base/errors'
import { shortHash } from '../../base/text/hash'
import { nextLineStart } from '../../base/text/positions'
import { shellWord } from '../../base/text/shell'
import { MEMORY_FOLDER } from '../../notes/layout'
import { managedBlock, type Block } from './managed-block'
import type { Part } from './part'

/** `pk` ran and found something. Any other failure means that it could not run, and then git goes on without it. */
export const FINDING_EXIT_CODE = 3

export const DRIVER_NAME = 'pk-memory'

/** Falls back on git's own merge: a driver that only failed would leave our side, with no sign of theirs. */
export const DRIVER_COMMAND =
  'if command -v pk >/dev/null 2>&1; then pk memory merge %O %A %B %P; ' +
  `case $? in 0) exit 0;; ${FINDING_EXIT_CODE}) exit 1;; esac; fi; ` +
  'git merge-file -L ours -L base -L theirs %A %O %B || exit 1'

const SHELL_SHEBANG = /^#!.*\b(?:ba|da|z|k|a)?sh\b/
/** Husky up to version 8 runs the whole hook again from this line. */
const HUSKY_LOADER = /^\. .*husky\.sh["']?\s*?$/m

/** `prefix` is the project's folder in its repository, as git prints it: empty, or ending in a slash. */
function markersFor(name: string, prefix: string): Pick<Block, 'begin' | 'end'> {
  const label = prefix ? `${name} ${shortHash(prefix)}` : name
  return { begin: `# pk:begin ${label}`, end: `# pk:end ${label}` }
}

export function preCommitBlock(file: string, prefix: string, stage: boolean): Part {
  const about = 'Stops a commit for errors in the project memory.'
  const command = `memory pre-commit${stage ? ' --stage' : ''}`
  return hookBlock(file, prefix, { name: 'pre-commit', about, folder: MEMORY_FOLDER, command })
}

/** A block of its own, since a project may have rules and no memory folder. */
export function checkBlock(file: string, prefix: string, vaultFolder = ''): Part {
  const about = 'Stops a commit whose lines break a strong rule.'
  return hookBlock(file, prefix, { name: 'check', about, folder: vaultFolder, command: 'check --pre-commit' })
}

/** Goes to the top of the hook, since many hooks end with `exit` or `exec`. Also safe under `sh -e`. */
function hookBlock(
  file: string,
  prefix: string,
  { name, about, folder, command }: Record<'name' | 'about' | 'folder' | 'command', string>,
): Part {
  // Git gives a worktree's hook GIT_DIR alone, under which a subfolder would pass for the top.
  const pk = prefix ? `GIT_WORK_TREE="$PWD" pk -C ${shellWord(`./${prefix}`)}` : 'pk'
  return managedBlock(file, {
    ...markersFor(name, prefix),
    header: '#!/bin/sh\n',
    body: [
      `# ${about} Remove with: pk uninstall git`,
      `if command -v pk >/dev/null 2>&1 && [ -d ${shellWord(`./${prefix}${folder}`)} ]; then`,
      `  ${pk} ${command} || [ $? -ne ${FINDING_EXIT_CODE} ] || exit 1`,
      'fi',
    ].join('\n'),
    placeIn(text) {
      const hasShebang = text.startsWith('#!')
      if (text.includes('\0') || (hasShebang && !SHELL_SHEBANG.test(text))) {
        const message = `${file} is not a shell script, and was left alone. Have it run "pk ${name === 'check' ? 'check --staged' : 'memory check'}".`
        throw new PkError('refused', message, { file })
      }
      const loader = HUSKY_LOADER.exec(text)
      return loader || hasShebang ? nextLineStart(text, loader?.index ?? 0) : 0
    },
  })
}

export function attributesBlock(file: string, prefix: string): Part {
  const body = `**/${MEMORY_FOLDER}/**/*.md merge=${DRIVER_NAME}`
  return managedBlock(file, { ...markersFor('merge', prefix), body })
}

/** `paths` are relative to the project. */
export function excludeBlock(file: string, name: string, prefix: string, paths: string[]): Part {
  const body = paths.map((path) => `/${(prefix + path).replace(/[\\*?[]/g, '\\$&').replaceAll('\n', '?')}`).join('\n')
  return managedBlock(file, { ...markersFor(name, prefix), body })
}
