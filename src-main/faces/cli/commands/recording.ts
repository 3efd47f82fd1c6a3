import type { Command } from '../command'
import { INPUT_FILE_FLAG } from '../shared-flags'
import type * as Texts from '../../../subjects/recording/text'

const texts = (): Promise<typeof Texts> => import('../../../subjects/recording/text')

export const recordingCommands: Command[] = [
  {
    name: 'crystallize',
    summary: 'Record a session, with the notes that it followed and proposes',
    example: 'pk crystallize --input session.json',
    optional: { name: 'file or topic', words: true },
    writes: true,
    flags: [INPUT_FILE_FLAG],
    async run(invocation) {
      const { readGiven } = await import('../session-input')
      const given = await readGiven(invocation, (topic) => ({ topic }))
      const json = await invocation.call('crystallize', given)
      return { json, text: async () => (await texts()).describeRecorded(json) }
    },
  },
  {
    name: 'auto-crystallize',
    summary: 'Record a session, and infer from its task what it followed or found',
    example: 'pk auto-crystallize "retry failed payment calls in the shared client"',
    optional: { name: 'file or task', words: true },
    writes: true,
    flags: [INPUT_FILE_FLAG],
    async run(invocation) {
      const { readGiven } = await import('../session-input')
      const given = await readGiven(invocation, (text) => ({ topic: text, taskText: text, decisionSummary: text }))
      const json = await invocation.call('autoCrystallize', given)
      return { json, text: async () => (await texts()).describeRecorded(json) }
    },
  },
]
