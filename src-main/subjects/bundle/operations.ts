import { z } from 'zod'
import { action, read } from '../define'
import { clientInput } from '../retrieval/client-input'
import { changeInput } from '../rules/change-input'
import { DEFAULT_BUDGET, FORMATS } from './candidate'

const LISTED_COMMITS = 100

export const bundleOperations = {
  bundle: read({
    summary: 'Pack the notes that a task needs into a budget. With no task, give the project brief and an index.',
    faces: ['cli', 'studio', 'mcp'],
    secrets: 'masked-by-handler',
    input: () => {
      const list = z.array(z.string().trim().min(1)).default([])
      return z.object({
        task: z.string().default(''),
        files: list.describe('A file that the task concerns.'),
        ...changeInput(),
        budget: z.number().int().min(1).default(DEFAULT_BUDGET).describe('The most that the text may take.'),
        unit: z.enum(['tokens', 'bytes']).default('tokens'),
        format: z.enum(FORMATS).default('md'),
        pin: list.describe('A note that must be in.'),
        drop: list.describe('A note to leave out.'),
        stored: z.boolean().optional(),
        delivered: list,
        withCode: z
          .boolean()
          .default(false)
          .describe('Add the current source of the cited symbols, as far as it fits.'),
        client: clientInput(),
        matchesOnly: z.boolean().default(false),
      })
    },
    load: async () => (await import('./bundle')).bundle,
  }),
  latestCommits: read({
    summary: 'List the latest commits, to choose a change from.',
    faces: ['studio'],
    input: () => z.object({}),
    async load() {
      const { latestCommits } = await import('../../base/git/commit-lines')
      return async ({ project }) => ({ commits: await latestCommits(project.root, LISTED_COMMITS) })
    },
  }),
  saveBundle: action({
    summary: "Save a bundle's text as a file, anywhere but among the notes.",
    faces: ['cli'],
    refresh: 'by-handler',
    input: () => z.object({ file: z.string().describe('Absolute, or relative to the project.'), text: z.string() }),
    load: async () => (await import('./save')).saveBundle,
  }),
}
