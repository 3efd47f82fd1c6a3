import { z } from 'zod'
import { action, read, write } from '../define'
import { LAYERS } from './drawing'

export const graphOperations = {
  drawing: read({
    summary: 'Give the nodes and edges to draw, with the layers asked for.',
    faces: ['studio'],
    input: () => z.object({ layers: z.array(z.enum(LAYERS)).default([]) }),
    load: async () => (await import('./draw')).drawing,
  }),
  localDrawing: read({
    summary: 'Give the nodes and edges to draw around one note.',
    faces: ['studio'],
    input: () =>
      z.object({ id: z.string(), depth: z.int().min(1).max(3), layers: z.array(z.enum(LAYERS)).default([]) }),
    load: async () => (await import('./draw')).localDrawing,
  }),
  nodeDetails: read({
    summary: "Give a drawn node's summary, its practice's options with their scores, and the rules that govern a path.",
    faces: ['studio'],
    input: () => z.object({ id: z.string() }),
    load: async () => (await import('./draw')).nodeDetails,
  }),
  codeMap: read({
    summary: 'Lay out a folder by recent change, with the rules that speak of each part.',
    faces: ['studio'],
    input: () => z.object({ folder: z.string().default('') }),
    load: async () => (await import('./map/code-map')).codeMap,
  }),
  mapFindings: read({
    summary: 'List the places where cited code has drifted, or where a check is broken.',
    faces: ['studio'],
    input: () => z.object({ kind: z.enum(['drift', 'violations']) }),
    load: async () => (await import('./map/findings')).mapFindings,
  }),
  graph: action({
    summary: 'Write the graph files, the Obsidian index and views, and the lines that the log still lacks.',
    faces: ['cli', 'studio'],
    needs: 'vault',
    input: () => z.object({ preview: z.boolean().default(false).describe('Only list the files that would change.') }),
    load: async () => (await import('./write-graph')).graph,
  }),
  refreshLinks: write({
    summary: "Bring notes' generated Links sections in line with their front matter.",
    faces: ['cli', 'studio'],
    needs: 'vault',
    peopleOnly: true,
    input: () => z.object({}),
    load: async () => (await import('./write-graph')).refreshLinks,
  }),
}
