import { z } from 'zod'
import { read } from '../define'

export const schemasOperations = {
  noteTypes: read({
    summary: "List every type of note, built-in or the team's, with its folder and fields.",
    faces: ['studio'],
    input: () => z.object({}),
    load: async () => (await import('./note-types')).noteTypes,
  }),
}
