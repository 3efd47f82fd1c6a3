import { TARGETS } from '../core/install/targets'
import type { Command } from './command'

const TARGET = TARGETS.join('|')

export const connectingCommands: Command[] = [
  {
    name: 'memory merge',
    summary: 'Repair conflicted memory files by entry; with four files, act as a git merge driver',
    example: 'pk memory merge',
    optional: { name: 'base ours theirs path', words: true },
    writes: true,
    load: async () => (await import('./commands/memory-merge')).memoryMerge,
  },
  {
    name: 'memory pre-commit',
    summary: 'What the git hook runs: exit 3 if the memory folder has errors',
    example: 'pk memory pre-commit --stage',
    flags: [{ syntax: '--stage', help: "add the memory folder's changes to the commit" }],
    load: async () => (await import('./commands/memory-pre-commit')).memoryPreCommit,
  },
  {
    name: 'install',
    summary: 'Connect a coding agent, or git, to the project',
    example: 'pk install claude --dry-run',
    required: [TARGET],
    writes: true,
    flags: [
      { syntax: '--personal', help: 'for an agent: keep the set-up out of git' },
      { syntax: '--stage', help: 'for git: also add memory changes to each commit' },
    ],
    load: async () => (await import('./commands/install')).install,
  },
  {
    name: 'uninstall',
    summary: 'Take out what install added',
    example: 'pk uninstall claude',
    required: [TARGET],
    writes: true,
    flags: [{ syntax: '--personal', help: 'leave files that are in git alone' }],
    load: async () => (await import('./commands/install')).uninstall,
  },
  {
    name: 'doctor',
    summary: 'Test the MCP server and the hooks, and say what awaits your approval',
    example: 'pk doctor codex',
    optional: { name: TARGET },
    load: async () => (await import('./commands/doctor')).doctor,
  },
]
