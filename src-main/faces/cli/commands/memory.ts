import type { Command } from '../command'
import { ISSUE_FLAGS } from './flags'

export const memory: Command[] = [
  {
    name: 'memory save',
    summary: 'Commit the memory folder, and leave other staged work alone',
    example: 'pk memory save',
    flags: [{ syntax: '-m, --message <text>', help: 'the commit message' }],
    load: async () => (await import('../handlers/memory-save')).memorySave,
  },
  {
    name: 'memory check',
    summary: 'List the problems in the memory folder; only errors fail',
    example: 'pk memory check --strict',
    flags: ISSUE_FLAGS,
    load: async () => (await import('../handlers/memory-check')).memoryCheck,
  },
  {
    name: 'memory rotate',
    summary: "Move the journal's older entries to the archive, by month",
    example: 'pk memory rotate --dry-run',
    writes: true,
    flags: [{ syntax: '--force', help: 'rotate even on a side branch' }],
    load: async () => (await import('../handlers/memory-rotate')).memoryRotate,
  },
  {
    name: 'memory merge',
    summary: 'Repair conflicted memory files by entry; with four files, act as a git merge driver',
    example: 'pk memory merge',
    optional: { name: 'base ours theirs path', words: true },
    writes: true,
    load: async () => (await import('../handlers/memory-merge')).memoryMerge,
  },
  {
    name: 'memory pre-commit',
    summary: 'What the git hook runs: exit 3 if the memory folder has errors',
    example: 'pk memory pre-commit --stage',
    flags: [{ syntax: '--stage', help: "add the memory folder's changes to the commit" }],
    load: async () => (await import('../handlers/memory-pre-commit')).memoryPreCommit,
  },
]
