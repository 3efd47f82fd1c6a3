import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import ignore, { type Ignore } from 'ignore'
import { MEMORY_FOLDER } from '../../core/notes/layout'
import { TOOL_FOLDERS } from '../../core/evidence/policy'
import { compareText } from '../../core/text/order'
import { readProjectText } from '../files/read'
import { splitNul, tryGit } from '../git/run-git'
import { unlessUnreadable } from './exists'

/** Source is kept in nested folders of these names too, so below the top only `.gitignore` rules them out. */
const OUTPUT_FOLDERS = ['build', 'dist', 'coverage']
const SKIPPED_AT_TOP = new Set([...TOOL_FOLDERS, MEMORY_FOLDER])
const SKIPPED_ANYWHERE = new Set([...SKIPPED_AT_TOP].filter((name) => !OUTPUT_FOLDERS.includes(name)))

/** The project's own files, sorted and project-relative, without ignored files and tools' folders. Walks the project. */
export async function listSourceFiles({ root }: { readonly root: string }): Promise<string[]> {
  const tracked = await listWithGit(root)
  // Git lists nothing for a project that an outer repository ignores.
  return (tracked?.length ? tracked : walk(root, '', [])).sort(compareText)
}

function isSkipped(folder: string, depth: number): boolean {
  return (depth === 0 ? SKIPPED_AT_TOP : SKIPPED_ANYWHERE).has(folder)
}

async function listWithGit(root: string): Promise<string[] | undefined> {
  const args = ['ls-files', '-z', '-t', '--cached', '--others', '--deleted', '--exclude-standard']
  const output = await tryGit(root, args)
  if (output === undefined) return undefined
  const entries = splitNul(output)
  const paths = new Set(entries.map((entry) => entry.slice(2)))
  for (const entry of entries) if (entry.startsWith('R ')) paths.delete(entry.slice(2))
  return [...paths].filter((path) => !path.endsWith('/') && !path.split('/').slice(0, -1).some(isSkipped))
}

/** `folder` is empty or ends in a slash. Links are not followed. */
function walk(root: string, folder: string, outer: { folder: string; rules: Ignore }[]): string[] {
  const entries = unlessUnreadable(() => readdirSync(join(root, folder), { withFileTypes: true })) ?? []
  const patterns =
    entries.some(({ name }) => name === '.gitignore') &&
    unlessUnreadable(() => readProjectText(root, `${folder}.gitignore`))
  const rules = patterns && ignore({ ignorecase: false, allowRelativePaths: true }).add(patterns)
  const scopes = rules ? [{ folder, rules }, ...outer] : outer
  // The nearest file that speaks of a path decides.
  const isIgnored = (path: string): boolean =>
    scopes
      .map((scope) => scope.rules.test(path.slice(scope.folder.length)))
      .find(({ ignored, unignored }) => ignored || unignored)?.ignored ?? false

  return entries.flatMap((entry) => {
    const path = folder + entry.name
    if (!entry.isDirectory()) return entry.isFile() && entry.name !== '.git' && !isIgnored(path) ? [path] : []
    return isSkipped(entry.name, folder.length) || isIgnored(`${path}/`) ? [] : walk(root, `${path}/`, scopes)
  })
}
