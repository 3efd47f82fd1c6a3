import { tryGit } from './run-git'

export interface IgnoredFiles {
  files: string[]
  /** As `git check-ignore -v` gives it: `.gitignore:3:.claude/`. */
  rule: string
}

/** Those of the paths that git would leave out of a commit, by the rule that does it. They need not exist yet. */
export async function ignoredAmong(root: string, paths: string[]): Promise<IgnoredFiles[]> {
  if (paths.length === 0) return []
  const input = [...new Set(paths)].join('\0')
  const printed = (await tryGit(root, ['check-ignore', '--verbose', '-z', '--stdin'], { input })) ?? ''
  const byRule = new Map<string, string[]>()
  for (const [, source, line, pattern = '', path = ''] of printed.matchAll(/(.*?)\0(.*?)\0(.*?)\0(.*?)\0/gs)) {
    // Git also lists a file that a `!` rule takes back in.
    if (pattern.startsWith('!')) continue
    const rule = [source, line, pattern].join(':')
    byRule.set(rule, [...(byRule.get(rule) ?? []), path])
  }
  return Array.from(byRule, ([rule, files]) => ({ files, rule }))
}

const MAX_NAMED = 3

export function describeIgnored({ files, rule }: IgnoredFiles): string {
  const more = files.length > MAX_NAMED ? ` and ${files.length - MAX_NAMED} more` : ''
  const named = files.slice(0, MAX_NAMED).join(', ') + more
  const them = files.length === 1 ? 'it' : 'them'
  return `Git ignores ${named} (${rule}), so teammates will not get ${them}. Change that rule, or use "git add -f".`
}
