import { write } from '../define'
import { retrievalOperations } from '../retrieval/operations'
import { autoCrystallizeInput, crystallizeInput } from './input'

export const recordingOperations = {
  crystallize: write({
    summary: 'Record a session: what it decided, which notes it followed, and what it proposes.',
    faces: ['cli'],
    needs: 'vault',
    input: crystallizeInput,
    load: async () => (await import('./crystallize')).crystallize,
  }),
  autoCrystallize: write({
    summary: 'Record a session, and work out from its task what it followed or found.',
    faces: ['cli'],
    needs: 'nothing',
    input: autoCrystallizeInput,
    load: async () => (await import('./auto-crystallize')).autoCrystallize,
  }),
  recordHits: write({
    summary: 'Run a preflight, and count one hit for each note that it returns.',
    faces: ['cli'],
    needs: 'nothing',
    secrets: 'always-masked',
    input: () => retrievalOperations.preflight.input(),
    load: async () => (await import('./hits')).recordHits,
  }),
}
