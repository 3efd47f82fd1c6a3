import { z } from 'zod'
import { read } from '../define'
import { clientInput } from '../retrieval/client-input'
import { DEFAULT_BUDGET, FORMATS } from './candidate'

export const bundleOperations = {
  bundle: read({
    summary: 'Pack the notes that a task needs into a budget. With no task, give the project brief and an index.',
    faces: ['cli', 'studio', 'mcp'],
    secrets: 'masked-by-handler',
    input: () => {
      const list = z.array(z.string().trim().min(1)).default([])
      return z.object({
        task: z.string().default(''),
        files: list,
        budget: z.number().int().min(1).default(DEFAULT_BUDGET),
        unit: z.enum(['tokens', 'bytes']).default('tokens'),
        format: z.enum(FORMATS).default('md'),
        pin: list,
        drop: list,
        delivered: list,
        withCode: z.boolean().default(false).describe('Add the current source of the cited symbols.'),
        client: clientInput(),
        matchesOnly: z.boolean().default(false),
      })
    },
    load: async () => (await import('./bundle')).bundle,
  }),
}
