import { z } from 'zod'
import { read } from '../define'

export const checking = {
  lint: read({
    summary: 'List the problems in the vault and memory folder, each with its file and line.',
    faces: ['cli', 'studio', 'mcp'],
    input: () => z.object({}),
    load: async () => (await import('../handlers/lint')).lint,
  }),
  checkNote: read({
    summary: 'List the problems that a file would have with this unsaved text.',
    faces: ['studio'],
    input: () => z.object({ path: z.string(), text: z.string() }),
    load: async () => (await import('../handlers/lint')).checkNote,
  }),
}
