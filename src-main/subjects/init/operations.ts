import { z } from 'zod'
import { LANGUAGES } from '../../base/language'
import { write } from '../define'

export const initOperations = {
  init: write({
    summary: 'Create the vault and the memory folder. Only ever adds what is missing.',
    faces: ['cli', 'studio'],
    needs: 'nothing',
    input: () =>
      z.object({
        lang: z.enum(LANGUAGES).optional().describe("By default the vault's language, or else the system's."),
        only: z.enum(['knowledge', 'memory']).optional(),
      }),
    load: async () => (await import('./init')).init,
  }),
}
