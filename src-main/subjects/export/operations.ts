import { z } from 'zod'
import { CLIENT_IDS } from '../../clients/clients'
import { read, write } from '../define'

const clients = (): z.ZodDefault<z.ZodArray<z.ZodEnum<{ [Id in (typeof CLIENT_IDS)[number]]: Id }>>> =>
  z.array(z.enum(CLIENT_IDS)).default([])

export const exportOperations = {
  export: write({
    summary: "Write the approved notes as clients' own rule files, for agents without pk.",
    faces: ['cli'],
    needs: 'vault',
    input: () =>
      z.object({
        clients: clients(),
        remove: z.boolean().default(false).describe('Take out what was exported, for these clients or for all.'),
      }),
    load: async () => (await import('./export')).exportNotes,
  }),
  exportCheck: read({
    summary: 'Say whether the exported rule files are as an export would write them now.',
    faces: ['cli'],
    needs: 'vault',
    input: () => z.object({ clients: clients() }),
    load: async () => (await import('./export')).checkExport,
  }),
}
