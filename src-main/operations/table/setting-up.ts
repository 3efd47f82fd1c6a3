import { z } from 'zod'
import { LANGUAGES } from '../../core/init/language'
import { write } from '../define'

export const settingUp = {
  init: write({
    summary: 'Create the vault, with the practices that the code shows. Only ever adds what is missing.',
    faces: ['cli', 'studio'],
    needs: 'nothing',
    input: () =>
      z.object({
        lang: z.enum(LANGUAGES).optional().describe("By default the vault's language, or else the system's."),
        only: z.enum(['knowledge']).optional(),
      }),
    load: async () => (await import('../handlers/init')).init,
  }),
}
