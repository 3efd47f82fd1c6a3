import { z } from 'zod'
import { CLIENT_IDS } from '../../clients/clients'
import { read } from '../define'
import { changeInput } from '../rules/change-input'

export const trialOperations = {
  tryAction: read({
    summary:
      'Say what the hooks would give or refuse a new session for a change, a command or a prompt. Records nothing.',
    faces: ['studio'],
    needs: 'vault',
    secrets: 'always-masked',
    input: () =>
      z.object({
        client: z.enum(CLIENT_IDS),
        action: z.discriminatedUnion('kind', [
          z.object({ kind: z.literal('change'), ...changeInput() }),
          z.object({ kind: z.enum(['command', 'prompt']), text: z.string() }),
        ]),
      }),
    load: async () => (await import('./trial')).tryAction,
  }),
}
