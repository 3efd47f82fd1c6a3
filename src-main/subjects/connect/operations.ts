import { z } from 'zod'
import { LANGUAGES } from '../../base/language'
import { action, read, write } from '../define'
import { TARGETS } from './targets'

const names = (): z.ZodArray<z.ZodString> => z.array(z.string().trim().min(1))

export const settingUp = {
  init: write({
    summary: 'Create the vault and the memory folder. Only ever adds what is missing.',
    faces: ['cli', 'studio'],
    needs: 'nothing',
    input: () =>
      z.object({
        lang: z.enum(LANGUAGES).optional().describe("By default the vault's language, or else the system's."),
        only: z.enum(['knowledge', 'memory']).optional(),
      }),
    load: async () => (await import('../init/init')).init,
  }),
  importPreview: read({
    summary: 'List the rules and decision records that could be imported, and what the always-loaded files cost.',
    faces: ['cli', 'studio'],
    needs: 'nothing',
    input: () => z.object({ pick: names().optional(), skip: names().default([]), costs: z.boolean().default(true) }),
    load: async () => (await import('../import/import')).importPreview,
  }),
  import: write({
    summary: 'Create incubating notes from instruction files, a memory bank and decision records.',
    faces: ['cli', 'studio'],
    needs: 'nothing',
    input: () =>
      z.object({
        pick: names().optional().describe('Numbers, ranges, ids or sources. By default everything new.'),
        skip: names().default([]),
        lang: z.enum(LANGUAGES).optional().describe('Of the vault, if one has to be created.'),
      }),
    load: async () => (await import('../import/import')).importNotes,
  }),
  install: write({
    summary: "Connect an agent's client, or git, to the project. Safe to repeat, and grants no trust.",
    faces: ['cli', 'studio'],
    peopleOnly: true,
    secrets: 'always-masked',
    input: () =>
      z.object({ target: z.enum(TARGETS), personal: z.boolean().default(false), stage: z.boolean().default(false) }),
    load: async () => (await import('./install')).install,
  }),
  uninstall: write({
    summary: 'Take out what install added, and nothing else.',
    faces: ['cli', 'studio'],
    needs: 'nothing',
    peopleOnly: true,
    secrets: 'always-masked',
    input: () => z.object({ target: z.enum(TARGETS), personal: z.boolean().default(false) }),
    load: async () => (await import('./install')).uninstall,
  }),
  connections: read({
    summary: 'Say which clients, and whether git, are connected.',
    faces: ['studio'],
    input: () => z.object({}),
    load: async () => (await import('./connections-op')).connections,
  }),
  doctor: action({
    summary: "Test the MCP server and the hooks, and say what awaits the user's approval.",
    faces: ['cli', 'studio'],
    secrets: 'always-masked',
    input: () => z.object({ target: z.enum(TARGETS).optional() }),
    load: async () => (await import('./doctor-op')).doctor,
  }),
}
