import { normalisePath } from './evidence'

/** Which paths are lasting enough to cite. The contents of `evidence-policy.json`. */
export interface EvidencePolicy {
  useDefaultIgnores: boolean
  ignoredPrefixes: string[]
  ignoredBasenames: string[]
  allowedPrefixes: string[]
  allowAbsolutePaths: boolean
}

export const DEFAULT_POLICY: EvidencePolicy = {
  useDefaultIgnores: true,
  ignoredPrefixes: [],
  ignoredBasenames: [],
  allowedPrefixes: [],
  allowAbsolutePaths: false,
}

/** Folders of tools and build output, which hold none of the project's own source. */
export const TOOL_FOLDERS = [
  '.git',
  '.project-knowledge',
  '.repowise',
  '.pk-local',
  '.worktrees',
  '.agents',
  '.claude',
  '.codex',
  '.cursor',
  'node_modules',
  'dist',
  'build',
  'coverage',
]
const DEFAULT_PREFIXES = [...TOOL_FOLDERS, 'docs']
const DEFAULT_BASENAMES = ['task_plan.md', 'findings.md', 'progress.md', 'planning.md', 'claude.md', 'agents.md']

export function isAbsolutePath(path: string): boolean {
  return /^(?:[a-z]:)?\//i.test(path)
}

const ALREADY_COLLAPSED = /^[\w-][\w.-]*(?:\/[\w-][\w.-]*){0,30}$/

/** A relative path without its `.` and `..` segments, or undefined when it leaves the project. */
export function collapsePath(path: string): string | undefined {
  if (ALREADY_COLLAPSED.test(path)) return path
  const segments: string[] = []
  for (const segment of normalisePath(path).split('/')) {
    if (segment === '..' && segments.pop() === undefined) return undefined
    if (!['', '.', '..'].includes(segment)) segments.push(segment)
  }
  return segments.join('/')
}

/** macOS and some editors store an accent apart from its letter. */
const comparable = (text: string): string => text.normalize().toLowerCase()

/** Whole segments only, whatever the letter case or a trailing slash. */
export function isUnderPrefix(path: string, prefix: string): boolean {
  const folder = comparable(collapsePath(prefix) ?? '')
  return !!folder && `${comparable(path)}/`.startsWith(`${folder}/`)
}

export function isVolatile(cited: string, policy: EvidencePolicy): boolean {
  if (isAbsolutePath(normalisePath(cited)) && !policy.allowAbsolutePaths) return true
  const path = collapsePath(cited)
  if (!path) return true
  if (policy.allowedPrefixes.some((prefix) => isUnderPrefix(path, prefix))) return false

  const lower = comparable(path)
  const name = lower.slice(lower.lastIndexOf('/') + 1)
  const top = lower.split('/', 1)[0] ?? ''
  return (
    (policy.useDefaultIgnores && (DEFAULT_BASENAMES.includes(name) || DEFAULT_PREFIXES.includes(top))) ||
    policy.ignoredBasenames.some((ignored) => comparable(ignored.trim()) === name) ||
    policy.ignoredPrefixes.some((prefix) => isUnderPrefix(path, prefix))
  )
}

/** `a` and `a/b` for `a/b/c`. */
export function foldersAbove(path: string): string[] {
  const segments = path.split('/')
  return segments.slice(1).map((_, n) => segments.slice(0, n + 1).join('/'))
}
