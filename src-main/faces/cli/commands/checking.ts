import type { Command } from '../command'
import { ISSUE_FLAGS } from './flags'

export const checking: Command[] = [
  {
    name: 'lint',
    summary: 'List the problems in the notes and the memory folder',
    example: 'pk lint --strict --format github',
    writes: true,
    flags: [{ syntax: '--fix', help: 'apply the safe fixes first' }, ...ISSUE_FLAGS],
    load: async () => (await import('../handlers/lint')).lint,
  },
  {
    name: 'check',
    summary: "Find the code that breaks the rules' checks; a strong rule fails",
    example: 'pk check --since origin/main --format github',
    flags: [
      { syntax: '--since <ref>', help: 'only lines changed since this branch left the ref' },
      { syntax: '--file <path>', help: 'only this file or folder (repeatable)', repeatable: true },
      ...ISSUE_FLAGS,
    ],
    load: async () => (await import('../handlers/check')).check,
  },
]
