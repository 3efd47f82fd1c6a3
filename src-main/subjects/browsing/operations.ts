import { z } from 'zod'
import { read } from '../define'

export const browsing = {
  status: read({
    summary: 'Count the notes, and list the latest sessions and recommended options.',
    faces: ['cli', 'studio'],
    input: () => z.object({}),
    load: async () => (await import('./status')).status,
  }),
  show: read({
    summary: 'Read one note, journal entry or decision whole, with what refers to it.',
    faces: ['cli', 'studio', 'mcp'],
    input: () => z.object({ id: z.string().trim().min(1) }),
    load: async () => (await import('./show')).show,
  }),
  outline: read({
    summary: 'List every note and memory file.',
    faces: ['studio', 'cli'],
    input: () => z.object({}),
    load: async () => (await import('./outline')).outline,
  }),
  overview: read({
    summary: 'Say where the project stands: its task, questions, last sessions and most used notes.',
    faces: ['studio'],
    input: () => z.object({}),
    load: async () => (await import('./overview')).overview,
  }),
  timeline: read({
    summary: 'List vault sessions and journal entries together, newest first.',
    faces: ['studio'],
    input: () => z.object({}),
    load: async () => (await import('../sessions/list-timeline')).timeline,
  }),
  sessionCommits: read({
    summary: 'Find the commits of each session in the timeline.',
    faces: ['studio'],
    input: () => z.object({}),
    load: async () => (await import('../sessions/commits')).sessionCommits,
  }),
  showCommit: read({
    summary: "List a commit's files in the project, with the two versions of one.",
    faces: ['studio'],
    input: () => z.object({ commit: z.string().regex(/^[\da-f]{40,64}$/), path: z.string().optional() }),
    load: async () => (await import('../sessions/commits')).showCommit,
  }),
  checkout: read({
    summary: "Give the project's repository and branch.",
    faces: ['studio'],
    needs: 'nothing',
    refresh: 'by-handler',
    input: () => z.object({}),
    load: async () => (await import('./checkout')).checkout,
  }),
}
