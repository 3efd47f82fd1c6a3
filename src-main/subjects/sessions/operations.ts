import { z } from 'zod'
import { BRIEF_BYTES } from '../../base/limits'
import { action, read, write } from '../define'
import { sessionEndInput, ownerInput } from './end-input'

const id = (): z.ZodOptional<z.ZodString> => z.string().optional().describe("The session's id.")
const budget = (): z.ZodDefault<z.ZodInt> =>
  z.int().min(BRIEF_BYTES.least).max(BRIEF_BYTES.most).default(BRIEF_BYTES.most).describe('In bytes.')

export const sessionsOperations = {
  timeline: read({
    summary: 'List vault sessions and journal entries together, newest first.',
    faces: ['studio'],
    input: () => z.object({}),
    load: async () => (await import('./list-timeline')).timeline,
  }),
  sessionCommits: read({
    summary: 'Find the commits of each session in the timeline.',
    faces: ['studio'],
    input: () => z.object({}),
    load: async () => (await import('./session-commits')).sessionCommits,
  }),
  showCommit: read({
    summary: "List a commit's files in the project, with the two versions of one.",
    faces: ['studio'],
    input: () => z.object({ commit: z.string().regex(/^[\da-f]{40,64}$/), path: z.string().optional() }),
    load: async () => (await import('./session-commits')).showCommit,
  }),
  sessionEnd: write({
    summary: 'End a session: write its journal entry, decisions and session note, and update the task and questions.',
    faces: ['cli', 'mcp', 'studio'],
    input: sessionEndInput,
    load: async () => (await import('./end-session')).sessionEnd,
  }),
  brief: read({
    summary: 'Say where the work stands: task, questions, context, last and unfinished sessions.',
    faces: ['cli', 'studio', 'mcp'],
    secrets: 'masked-by-handler',
    input: () => z.object({ id: id(), budget: budget() }),
    load: async () => (await import('./brief/brief-of')).brief,
  }),
  sessionStart: action({
    summary: 'Open or resume a session, recover abandoned ones, and give the brief.',
    faces: ['cli', 'mcp'],
    secrets: 'masked-by-handler',
    input: () =>
      z.object({
        id: id(),
        owner: ownerInput(),
        request: z.string().trim().optional().describe('What was asked, in words fit for the journal.'),
        budget: budget(),
      }),
    load: async () => (await import('./start')).sessionStart,
  }),
  sessionNote: action({
    summary: 'Note a finished step, so that it survives a crash.',
    faces: ['cli', 'mcp'],
    input: () => z.object({ text: z.string().trim().min(1, 'must not be empty'), id: id(), owner: ownerInput() }),
    load: async () => (await import('./note')).sessionNote,
  }),
  sessionDelivered: action({
    summary: 'Keep with a session the ids of the notes that its agent was given.',
    faces: ['mcp'],
    refresh: 'by-handler',
    input: () =>
      z.object({
        id: z.string(),
        delivered: z.array(z.string()),
        owner: ownerInput(),
        mayOpen: z.boolean().default(true).describe('False saves nothing for a session that is not open.'),
      }),
    load: async () => (await import('./delivered')).sessionDelivered,
  }),
  sessionRecover: write({
    summary: 'Turn the notes of sessions that never ended into journal entries.',
    faces: ['cli', 'studio'],
    input: () =>
      z.object({ id: id(), force: z.boolean().default(true).describe('False takes only abandoned sessions.') }),
    load: async () => (await import('./recover')).sessionRecover,
  }),
  sessionList: read({
    summary: 'List sessions, unfinished ones included, newest first.',
    faces: ['cli'],
    input: () => z.object({ limit: z.int().min(1).optional() }),
    load: async () => (await import('./list')).sessionList,
  }),
}
