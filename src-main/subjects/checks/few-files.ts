// Checking a few known files. Hooks load this, so it lists no project and needs no engine.
import type { Check } from '../../notes/schema'
import { isToolFolder } from '../../project/evidence/tool-folders'
import type { ProjectPlace } from '../../project/locate'
import { compileCheck, filesOf, isFault, type Fault } from './compile'
import type { Search } from './search'

/** A rule quotes what it forbids, so the vault is never searched, whatever its folder is called. Nor is a tool's. */
export function isCheckable({ vaultFolder }: ProjectPlace, path: string): boolean {
  return !path.startsWith(`${vaultFolder}/`) && !path.split('/').slice(0, -1).some(isToolFolder)
}

/** Undefined for a check that concerns none of the files, which then costs no parser. */
export async function prepareForFew(check: Check, few: readonly string[]): Promise<Search | Fault | undefined> {
  const files = filesOf(check, few)
  if (isFault(files)) return files
  if (files.length === 0) return undefined
  let matcher = await compileCheck(check, files)
  // A pattern with no language may be meant for other files than these.
  if (isFault(matcher) && !check.language) matcher = await compileCheck(check, [])
  return isFault(matcher) ? matcher : { matcher, files, matches: [] }
}
