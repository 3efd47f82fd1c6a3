import { z } from 'zod'
import { read, write } from '../define'

/** What the studio needs with several projects open. Each still acts on one. */
export const acrossProjects = {
  checkout: read({
    summary: "Give the project's repository and branch.",
    faces: ['studio'],
    needs: 'nothing',
    refresh: 'by-handler',
    input: () => z.object({}),
    load: async () => (await import('../handlers/checkout')).checkout,
  }),
  problemCounts: read({
    summary: "Count lint's findings by severity.",
    faces: ['studio'],
    input: () => z.object({}),
    load: async () => (await import('../handlers/lint')).problemCounts,
  }),
  exportPractice: read({
    summary: 'Give a practice and its options, for copyPractice in another project.',
    faces: ['studio'],
    needs: 'vault',
    input: () => z.object({ id: z.string() }),
    load: async () => (await import('../handlers/copy-practice')).exportPractice,
  }),
  copyPractice: write({
    summary: "Add another project's practice and options as proposals.",
    faces: ['studio'],
    needs: 'vault',
    peopleOnly: true,
    input: () => z.object({ origin: z.string(), notes: z.array(z.object({ path: z.string(), text: z.string() })) }),
    load: async () => (await import('../handlers/copy-practice')).copyPractice,
  }),
}
