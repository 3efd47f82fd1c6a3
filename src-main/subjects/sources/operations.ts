import { z } from 'zod'
import { read, write } from '../define'

export const sourcesOperations = {
  sources: read({
    summary: 'List the sources, each with how many of its passages have triggers.',
    faces: ['studio'],
    needs: 'nothing',
    input: () => z.object({}),
    load: async () => (await import('./list')).sources,
  }),
  sourcePassages: read({
    summary: "Give the passages of a source's unsaved text, each with the triggers that it would have.",
    faces: ['studio'],
    needs: 'vault',
    input: () => z.object({ path: z.string(), text: z.string() }),
    load: async () => (await import('./list')).sourcePassages,
  }),
  sourceProblems: read({
    summary: 'List the paths in the sources and their triggers that lead nowhere.',
    faces: ['studio'],
    needs: 'nothing',
    input: () => z.object({}),
    load: async () => (await import('./dead-paths')).sourceProblems,
  }),
  passageToNote: write({
    summary: 'Move a passage out of its source into a rule note, with its triggers.',
    faces: ['studio'],
    needs: 'vault',
    peopleOnly: true,
    input: () => z.object({ path: z.string(), line: z.int().min(1), text: z.string().describe('As it was shown.') }),
    load: async () => (await import('./to-note')).passageToNote,
  }),
}
