import { count } from '../../base/text/words'
import type { Annotation } from '../../notes/issue-text'
import type { InstructionCheck, StalePath } from './stale-paths'

export function describeStale({ path, state, suggestions }: StalePath): string {
  if (state === 'moved') return `${path} moved to ${suggestions.join('')}.`
  return `${path} is not in the project.${suggestions.length ? ` Did you mean ${suggestions.join(' or ')}?` : ''}`
}

export function staleAnnotations({ stale, unread }: InstructionCheck): Annotation[] {
  return [
    ...stale.map((each) => ({ ...each, code: `instruction-path-${each.state}`, message: describeStale(each) })),
    ...unread.map((each) => ({ ...each, line: 1, code: 'unreadable-file' })),
  ].map(({ file, line, code, message }) => ({ file, line, code, message, severity: 'warning' }))
}

/** The total, after each finding if `listed`. */
export function instructionLines(check: InstructionCheck, listed: boolean): string {
  const { files, stale } = check
  if (files.length === 0) return 'Nothing to check: there is no vault, and no instruction file such as AGENTS.md.'
  const findings = listed ? staleAnnotations(check).map(({ file, line, message }) => `${file}:${line}  ${message}`) : []
  const total = stale.length ? count(stale.length, 'stale path') : 'No stale path'
  return [...findings, `${total} in ${count(files.length, 'instruction file')}.`].join('\n')
}
