import { z } from 'zod'
import { read } from '../define'

export const browsingOperations = {
  backlinks: read({
    summary: 'List the notes that refer to a note, each with the field or link that does.',
    faces: ['studio'],
    input: () => z.object({ path: z.string() }),
    load: async () => (await import('./backlinks')).backlinks,
  }),
  noteHistory: read({
    summary: 'List the commits that changed a note, following its renames.',
    faces: ['studio'],
    input: () => z.object({ path: z.string(), limit: z.number().int().min(1).default(20) }),
    load: async () => (await import('./note-history')).noteHistory,
  }),
  noteChange: read({
    summary: "Give a note's text before and after one commit of its history, or what is not committed yet.",
    faces: ['studio'],
    input: () =>
      z.object({ path: z.string(), commit: z.string().nullable(), limit: z.number().int().min(1).default(20) }),
    load: async () => (await import('./note-history')).noteChange,
  }),
  readSource: read({
    summary: 'Read a cited file of the project, and find the cited line.',
    faces: ['studio'],
    input: () => z.object({ path: z.string(), symbol: z.string().optional() }),
    load: async () => (await import('./source')).readSource,
  }),
  sourceSymbols: read({
    summary: 'List what a source file declares, outermost first, for completing a symbol.',
    faces: ['studio'],
    input: () => z.object({ path: z.string() }),
    load: async () => (await import('./source')).sourceSymbols,
  }),
  sourceFiles: read({
    summary: "List the project's source files, for completing a path.",
    faces: ['studio'],
    input: () => z.object({}),
    load: async () => (await import('./source')).sourceFiles,
  }),
  status: read({
    summary: 'Count the notes, and list the latest sessions and recommended options.',
    faces: ['cli', 'studio'],
    input: () => z.object({}),
    load: async () => (await import('./status')).status,
  }),
  show: read({
    summary: 'Read one note, passage, journal entry or decision whole, with what refers to it.',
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
  untrackedCitations: read({
    summary: 'Count the citations of stable notes that drift does not follow.',
    faces: ['studio'],
    input: () => z.object({}),
    load: async () => (await import('./untracked')).untrackedCitations,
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
