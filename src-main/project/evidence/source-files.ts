import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import ignore, { type Ignore } from 'ignore'
import { readProjectText } from '../../base/files/read'
import { unlessUnreadable } from '../../base/files/unreadable'
import { splitNul, tryGit } from '../../base/git/run-git'
import { compareText } from '../../base/text/order'
import { isToolFolder } from './tool-folders'

/** More might not fit on a command line. */
const MAX_PATHSPECS = 50
const LISTING_REUSE_MS = 3000

const listings = new WeakMap<object, { at: number; files: Promise<string[]> }>()

/** The project's own files, sorted and project-relative, without ignored files and tools' folders. Walks the project. */
export async function listSourceFiles({ root }: { readonly root: string }): Promise<string[]> {
  const tracked = await listWithGit(root)
  // Git lists nothing for a project that an outer repository ignores.
  return (tracked?.length ? tracked : walk(root, Infinity)).sort(compareText)
}

/** A recent listing may be a few seconds old, so that typing does not list the project at every pause. */
export type Listing = 'fresh' | 'recent'

/** As `listSourceFiles`, but kept for those to whom a recent listing will do. Callers share the array. */
export function sourceFiles(project: { readonly root: string }, listing: Listing): Promise<string[]> {
  let known = listings.get(project)
  if (!known || listing === 'fresh' || performance.now() - known.at > LISTING_REUSE_MS) {
    listings.set(project, (known = { at: performance.now(), files: listSourceFiles(project) }))
  }
  return known.files
}

/** Those of these files that `listSourceFiles` would list. With git, it does not walk the project. */
export async function sourceFilesAmong({ root }: { readonly root: string }, paths: string[]): Promise<string[]> {
  const narrowed = paths.length <= MAX_PATHSPECS ? paths.map((path) => `:(literal)${path}`) : []
  const known = await listWithGit(root, narrowed)
  const listed = new Set(known?.length ? known : await listSourceFiles({ root }))
  return paths.filter((path) => listed.has(path))
}

/** The files nearest the root, shallowest first. Runs no git, and stops after about `limit` files and folders. */
export function topSourceFiles({ root }: { readonly root: string }, limit: number): string[] {
  return walk(root, limit)
}

async function listWithGit(root: string, pathspecs: string[] = []): Promise<string[] | undefined> {
  const args = ['ls-files', '-z', '-t', '--cached', '--others', '--deleted', '--exclude-standard', '--', ...pathspecs]
  const output = await tryGit(root, args)
  if (output === undefined) return undefined
  const entries = splitNul(output)
  const paths = new Set(entries.map((entry) => entry.slice(2)))
  for (const entry of entries) if (entry.startsWith('R ')) paths.delete(entry.slice(2))
  return [...paths].filter((path) => !path.endsWith('/') && !path.split('/').slice(0, -1).some(isToolFolder))
}

export interface Folder {
  /** Empty, or ending in a slash. */
  folder: string
  /** The `.gitignore` files above it, nearest first. */
  outer: { folder: string; rules: Ignore }[]
}

/** Breadth first. Links are not followed. */
function walk(root: string, limit: number): string[] {
  const files: string[] = []
  const queue: Folder[] = [{ folder: '', outer: [] }]
  for (const [visited, folder] of queue.entries()) {
    if (files.length + visited >= limit) break
    for (const entry of entriesOf(root, folder, { limit: limit - files.length })) {
      if (typeof entry === 'string') files.push(entry)
      else queue.push(entry)
    }
  }
  return files
}

interface WalkOptions {
  limit?: number
  /** Which files to list. Asking this first spares the others the slower test of whether git ignores them. */
  wants?: (path: string) => boolean
  /** List links as files. They are never followed. */
  withLinks?: boolean
  /** Which folders to go into. By default, all but those of tools. */
  enters?: (name: string, depth: number) => boolean | 'even-if-ignored'
}

/** The files and folders in one folder that git does not ignore. */
export function entriesOf(
  root: string,
  { folder, outer }: Folder,
  { limit, wants = () => true, withLinks = false, enters = (name, depth) => !isToolFolder(name, depth) }: WalkOptions,
): (string | Folder)[] {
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

  return entries.slice(0, limit).flatMap((entry): (string | Folder)[] => {
    const path = folder + entry.name
    if (!entry.isDirectory()) {
      const isListed = entry.isFile() || (withLinks && entry.isSymbolicLink())
      return isListed && entry.name !== '.git' && wants(path) && !isIgnored(path) ? [path] : []
    }
    const entered = enters(entry.name, folder.length)
    if (!entered) return []
    if (!isIgnored(`${path}/`)) return [{ folder: `${path}/`, outer: scopes }]
    return entered === 'even-if-ignored' ? [{ folder: `${path}/`, outer: [] }] : []
  })
}
