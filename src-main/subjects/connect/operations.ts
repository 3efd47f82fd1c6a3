import { z } from 'zod'
import { action, read, write } from '../define'
import { TARGETS } from './targets'

export const connectOperations = {
  install: write({
    summary: "Connect an agent's client, or git, to the project. Safe to repeat, and grants no trust.",
    faces: ['cli', 'studio'],
    peopleOnly: true,
    secrets: 'always-masked',
    input: () =>
      z.object({
        target: z.enum(TARGETS),
        personal: z.boolean().default(false).describe('For an agent: keep the set-up out of git.'),
        stage: z.boolean().default(false).describe('For git: also add memory changes to each commit.'),
        check: z.boolean().default(false).describe('For git: also stop a commit whose lines break a strong rule.'),
      }),
    load: async () => (await import('./install')).install,
  }),
  uninstall: write({
    summary: 'Take out what install added, and nothing else.',
    faces: ['cli', 'studio'],
    needs: 'nothing',
    peopleOnly: true,
    secrets: 'always-masked',
    input: () =>
      z.object({
        target: z.enum(TARGETS),
        personal: z.boolean().default(false).describe('Leave files that are in git alone.'),
      }),
    load: async () => (await import('./install')).uninstall,
  }),
  connections: read({
    summary: 'Say which clients, and whether git, are connected.',
    faces: ['studio'],
    input: () => z.object({}),
    load: async () => (await import('./connections')).connections,
  }),
  doctor: action({
    summary: "Test the MCP server and the hooks, and say what awaits the user's approval.",
    faces: ['cli', 'studio'],
    secrets: 'always-masked',
    input: () => z.object({ target: z.enum(TARGETS).optional() }),
    load: async () => (await import('./doctor/doctor')).doctor,
  }),
}
