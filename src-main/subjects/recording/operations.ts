import { sessionEndInput } from '../../core/memory/end-input'
import { autoCrystallizeInput, crystallizeInput } from '../../core/recording/input'
import { write } from '../define'
import { retrieval } from './retrieval'

export const recording = {
  crystallize: write({
    summary: 'Record a session: what it decided, which notes it followed, and what it proposes.',
    faces: ['cli', 'mcp', 'hook'],
    needs: 'vault',
    input: crystallizeInput,
    load: async () => (await import('../handlers/recording/crystallize')).crystallize,
  }),
  autoCrystallize: write({
    summary: 'Record a session, and work out from its task what it followed or found.',
    faces: ['cli', 'mcp', 'hook'],
    needs: 'nothing',
    input: autoCrystallizeInput,
    load: async () => (await import('../handlers/recording/auto-crystallize')).autoCrystallize,
  }),
  sessionEnd: write({
    summary: 'End a session: write its journal entry, decisions and session note, and update the task and questions.',
    faces: ['cli', 'mcp', 'hook', 'studio'],
    input: sessionEndInput,
    load: async () => (await import('../handlers/recording/session-end')).sessionEnd,
  }),
  recordHits: write({
    summary: 'Run a preflight, and count one hit for each note that it returns.',
    faces: ['cli'],
    needs: 'nothing',
    secrets: 'always-masked',
    input: () => retrieval.preflight.input(),
    load: async () => (await import('../handlers/recording/record-hits')).recordHits,
  }),
}
