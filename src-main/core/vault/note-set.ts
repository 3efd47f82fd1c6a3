import type { Note } from '../notes/note'
import { referencesOf, type ReferenceField } from '../notes/references'
import type { Usage } from './usage'
import type { NoteSource } from './vault'

/** Notes held in memory, for work that looks at all of them. */
export class NoteSet implements NoteSource {
  private readonly byId: Map<string, Note[]>
  private byReference: Map<ReferenceField, Map<string, Note[]>> | undefined

  constructor(
    private readonly notes: Note[],
    readonly storedUsage: (id: string) => Usage | undefined = () => undefined,
  ) {
    this.byId = Map.groupBy(notes, (note) => note.id)
  }

  all(): Note[] {
    return this.notes
  }

  withId(id: string): Note[] {
    return this.byId.get(id) ?? []
  }

  withType(type: Note['type']): Note[] {
    return this.notes.filter((note) => note.type === type)
  }

  referring(field: ReferenceField, target: string): Note[] {
    this.byReference ??= indexReferences(this.notes)
    return this.byReference.get(field)?.get(target) ?? []
  }
}

function indexReferences(notes: Note[]): Map<ReferenceField, Map<string, Note[]>> {
  const index = new Map<ReferenceField, Map<string, Note[]>>()
  for (const note of notes) {
    for (const [field, target] of referencesOf(note)) {
      const targets = index.get(field) ?? new Map<string, Note[]>()
      const referring = targets.get(target) ?? []
      if (referring.at(-1) !== note) referring.push(note)
      index.set(field, targets.set(target, referring))
    }
  }
  return index
}
