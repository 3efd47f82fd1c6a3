import { write } from '../define'
import { retrieval } from '../retrieval/operations'
import { sessionEndInput } from '../sessions/end-input'
import { autoCrystallizeInput, crystallizeInput } from './input'

export const recording = {
  crystallize: write({
    summary: 'Record a session: what it decided, which notes it followed, and what it proposes.',
    faces: ['cli', 'mcp', 'hook'],
    needs: 'vault',
    input: crystallizeInput,
    load: async () => (await import('./crystallize-op')).crystallize,
  }),
  autoCrystallize: write({
    summary: 'Record a session, and work out from its task what it followed or found.',
    faces: ['cli', 'mcp', 'hook'],
    needs: 'nothing',
    input: autoCrystallizeInput,
    load: async () => (await import('./auto-op')).autoCrystallize,
  }),
  sessionEnd: write({
    summary: 'End a session: write its journal entry, decisions and session note, and update the task and questions.',
    faces: ['cli', 'mcp', 'hook', 'studio'],
    input: sessionEndInput,
    load: async () => (await import('../sessions/end-op')).sessionEnd,
  }),
  recordHits: write({
    summary: 'Run a preflight, and count one hit for each note that it returns.',
    faces: ['cli'],
    needs: 'nothing',
    secrets: 'always-masked',
    input: () => retrieval.preflight.input(),
    load: async () => (await import('./record-hits-op')).recordHits,
  }),
}
