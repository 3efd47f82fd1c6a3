import { collapsePath, comparable, isAbsolutePath, isUnderPrefix, normalisePath } from '../../base/relative-paths'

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
