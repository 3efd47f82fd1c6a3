import { z } from 'zod'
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
    faces: ['studio'],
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
  graphData: read({
    summary: 'Give every node and edge, with scores and pools.',
    faces: ['studio'],
    input: () => z.object({}),
    load: async () => (await import('../handlers/graph-data')).graphData,
  }),
}
