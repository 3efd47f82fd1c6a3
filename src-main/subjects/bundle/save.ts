import { accessSync, constants, statSync, writeFileSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import { PkError } from '../../base/errors'
import { isInside, projectPath, realPathSoFar, resolveInside } from '../../base/files/paths'
import { writeAtomically } from '../../base/files/write'
import { isUnderPrefix } from '../../base/relative-paths'
import { knowledgeFolders } from '../../notes/layout'
import type { Context } from '../define'

export function saveBundle(
  { project: { root, layout } }: Context,
  input: { file: string; text: string },
): { file: string } {
  const given = resolve(root, input.file)
  // A clone may hold a link under the very name that its README tells people to save to.
  const file = isInside(root, given) ? resolveInside(root, given) : (realPathSoFar(given) ?? given)
  const path = projectPath(root, file)
  if (knowledgeFolders(layout).some((folder) => isUnderPrefix(path, folder))) {
    throw new PkError(
      'usage',
      `${path} is among the project's notes, where a bundle could replace one. Save it elsewhere.`,
    )
  }
  const existing = statSync(given, { throwIfNoEntry: false })
  if (existing && !existing.isFile()) {
    // A pipe or a device is written to, and never replaced.
    writeFileSync(given, input.text)
  } else {
    // An atomic write would replace a read-only file, and create a mistyped folder.
    accessSync(existing ? file : dirname(file), constants.W_OK)
    writeAtomically(file, input.text)
  }
  return { file }
}
