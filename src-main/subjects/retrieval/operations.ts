import { z } from 'zod'
import { read } from '../define'
import { clientInput } from './client-input'

export const retrievalOperations = {
  preflight: read({
    summary: 'Find the practices, rules and decisions that a task needs, or say that there are none.',
    faces: ['cli', 'studio', 'mcp'],
    needs: 'nothing',
    secrets: 'always-masked',
    input: () =>
      z
        .object({
          task: z.string().optional().describe('The task, in the words it was given in. May be empty.'),
          diff: z.string().optional().describe('A unified diff, to get the rules that its files and lines fire.'),
          command: z.string().optional().describe('A line of shell, to get the rules that its commands fire.'),
          files: z.array(z.string()).default([]).describe('Files in hand, absolute or relative to the project.'),
          client: clientInput(),
          scanHints: z.boolean().default(true).describe('When nothing matches, suggest source files to read.'),
        })
        .refine(({ task, diff, command }) => (task ?? diff ?? command) !== undefined, {
          path: ['task'],
          message: 'give a task, a diff or a command',
        })
        // Models are still asked for the task, since they leave out whatever they may.
        .meta({ required: ['task'] }),
    load: async () => (await import('./preflight')).preflight,
  }),
  why: read({
    summary: 'List the rules, practices, decisions and sessions that concern a file or folder.',
    faces: ['cli', 'studio', 'mcp'],
    secrets: 'always-masked',
    input: () =>
      z.object({
        path: z.string().trim().min(1).max(4096).describe('Absolute, or relative to the project. It need not exist.'),
        limit: z.int().min(1).max(500).default(10).describe('Most notes, decisions and sessions to list, each.'),
        client: clientInput(),
      }),
    load: async () => (await import('./why')).why,
  }),
  benchmark: read({
    summary: 'Measure preflight on tasks whose right answers are known.',
    faces: ['cli'],
    needs: 'vault',
    input: () =>
      z.object({
        file: z.string(),
        text: z.string(),
        k: z.number().int().min(1).optional().describe("Results that count for each task (default: the file's, or 3)."),
      }),
    load: async () => (await import('./run-benchmark')).benchmark,
  }),
  search: read({
    summary: 'Search the full text of every note, journal entry and decision.',
    faces: ['cli', 'studio', 'mcp'],
    input: () =>
      z.object({
        query: z.string(),
        limit: z.number().int().min(1).max(500).default(20).describe('Most results to list.'),
      }),
    load: async () => (await import('./search')).search,
  }),
}
