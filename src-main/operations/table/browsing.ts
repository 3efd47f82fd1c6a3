import { z } from 'zod'
import { LAYERS } from '../../core/graph/drawing'
import { read } from '../define'

export const browsing = {
  status: read({
    summary: 'Count the notes, and list the latest sessions and recommended options.',
    faces: ['cli', 'studio'],
    input: () => z.object({}),
    load: async () => (await import('../handlers/status')).status,
  }),
  show: read({
    summary: 'Read one note, journal entry or decision whole, with what refers to it.',
    faces: ['cli', 'studio', 'mcp'],
    input: () => z.object({ id: z.string().trim().min(1) }),
    load: async () => (await import('../handlers/show')).show,
  }),
  outline: read({
    summary: 'List every note and memory file.',
    faces: ['studio', 'cli'],
    input: () => z.object({}),
    load: async () => (await import('../handlers/outline')).outline,
  }),
  overview: read({
    summary: 'Say where the project stands: its task, questions, last sessions and most used notes.',
    faces: ['studio'],
    input: () => z.object({}),
    load: async () => (await import('../handlers/overview')).overview,
  }),
  timeline: read({
    summary: 'List vault sessions and journal entries together, newest first.',
    faces: ['studio'],
    input: () => z.object({}),
    load: async () => (await import('../handlers/timeline')).timeline,
  }),
  sessionCommits: read({
    summary: 'Find the commits of each session in the timeline.',
    faces: ['studio'],
    input: () => z.object({}),
    load: async () => (await import('../handlers/commits')).sessionCommits,
  }),
  showCommit: read({
    summary: "List a commit's files in the project, with the two versions of one.",
    faces: ['studio'],
    input: () => z.object({ commit: z.string().regex(/^[\da-f]{40,64}$/), path: z.string().optional() }),
    load: async () => (await import('../handlers/commits')).showCommit,
  }),
  drawing: read({
    summary: 'Give the nodes and edges to draw, with the layers asked for.',
    faces: ['studio'],
    input: () => z.object({ layers: z.array(z.enum(LAYERS)).default([]) }),
    load: async () => (await import('../handlers/drawing')).drawing,
  }),
  localDrawing: read({
    summary: 'Give the nodes and edges to draw around one note.',
    faces: ['studio'],
    input: () =>
      z.object({ id: z.string(), depth: z.int().min(1).max(3), layers: z.array(z.enum(LAYERS)).default([]) }),
    load: async () => (await import('../handlers/drawing')).localDrawing,
  }),
  nodeDetails: read({
    summary: "Give a drawn node's summary, and its practice's options with their scores.",
    faces: ['studio'],
    input: () => z.object({ id: z.string() }),
    load: async () => (await import('../handlers/drawing')).nodeDetails,
  }),
}
