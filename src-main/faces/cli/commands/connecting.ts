import { TARGETS } from '../../../subjects/connect/targets'
import type { Command } from '../command'

const TARGET = TARGETS.join('|')

export const connecting: Command[] = [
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
    load: async () => (await import('../handlers/install')).install,
  },
  {
    name: 'uninstall',
    summary: 'Take out what install added',
    example: 'pk uninstall claude',
    required: [TARGET],
    writes: true,
    flags: [{ syntax: '--personal', help: 'leave files that are in git alone' }],
    load: async () => (await import('../handlers/install')).uninstall,
  },
  {
    name: 'doctor',
    summary: 'Test the MCP server and the hooks, and say what awaits your approval',
    example: 'pk doctor codex',
    optional: { name: TARGET },
    load: async () => (await import('../handlers/doctor')).doctor,
  },
]
