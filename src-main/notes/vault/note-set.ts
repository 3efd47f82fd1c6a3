import type { Note } from '../note'
import { targetsIn, type ReferenceField } from '../references'
import type { Usage } from './usage'
import type { NoteSource } from './vault'

/** Notes held in memory, for work that looks at all of them. */
export class NoteSet implements NoteSource {
  private readonly byId: Map<string, Note[]>
  private readonly byReference = new Map<ReferenceField, Map<string, Note[]>>()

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
    let byTarget = this.byReference.get(field)
    if (!byTarget) this.byReference.set(field, (byTarget = groupByTarget(this.notes, field)))
    return byTarget.get(target) ?? []
  }
}

function groupByTarget(notes: Note[], field: ReferenceField): Map<string, Note[]> {
  const byTarget = new Map<string, Note[]>()
  for (const note of notes) {
    for (const target of targetsIn(note, field)) {
      const referring = byTarget.get(target)
      if (!referring) byTarget.set(target, [note])
      else if (referring.at(-1) !== note) referring.push(note)
    }
  }
  return byTarget
}
