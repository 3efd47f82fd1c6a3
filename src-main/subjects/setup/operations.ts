import { z } from 'zod'
import { LANGUAGES } from '../../base/language'
import { CLIENT_IDS } from '../../clients/clients'
import { read, write } from '../define'

export const setupOperations = {
  setup: write({
    summary: 'Make a small vault and the memory folder, and connect the installed clients. Copies no rule.',
    faces: ['cli', 'studio'],
    needs: 'nothing',
    peopleOnly: true,
    secrets: 'always-masked',
    input: () =>
      z.object({
        clients: z
          .array(z.enum([...CLIENT_IDS, 'none']))
          .optional()
          .describe('By default those on the PATH.'),
        lang: z.enum(LANGUAGES).optional().describe("By default the vault's language, or else the system's."),
      }),
    load: async () => (await import('./setup')).setup,
  }),
  installedClients: read({
    summary: 'Say which clients are on the PATH.',
    faces: ['studio'],
    needs: 'nothing',
    input: () => z.object({}),
    load: async () => (await import('./installed-clients')).installedClients,
  }),
}
