import { withDefaults, type Note } from '../../notes/note'
import type { ReferenceField } from '../../notes/references'
import { NoteSet } from '../../notes/vault/note-set'
import type { Usage } from '../../notes/vault/usage'
import type { NoteSource } from '../../notes/vault/vault'
import type { ProjectIndex } from './project-index'

/** Reads notes from the index as they are asked for. Once all have been, it answers from memory. */
export class IndexedNotes implements NoteSource {
  private whole: NoteSet | undefined
  private usage: Map<string, Usage> | undefined
  private readonly byId = new Map<string, Note[]>()

  /** `parsed` outlives this object, so that one changed file does not cost parsing all the others again. */
  constructor(
    private readonly index: ProjectIndex,
    private readonly parsed: Map<string, Note>,
  ) {}

  all(): Note[] {
    if (!this.whole) {
      const usage = this.index.rows<[string, string]>("SELECT id, data FROM documents WHERE kind = 'usage'")
      this.usage = new Map(usage.map(([id, data]) => [id, JSON.parse(data) as Usage]))
      this.whole = new NoteSet(this.select("WHERE +kind = 'note'"))
    }
    return this.whole.all()
  }

  withId(id: string): Note[] {
    let notes = this.whole?.withId(id) ?? this.byId.get(id)
    if (!notes) this.byId.set(id, (notes = this.select("WHERE id = ? AND +kind = 'note'", id)))
    return notes
  }

  withType(type: Note['type']): Note[] {
    return this.whole?.withType(type) ?? this.select("WHERE kind = 'note' AND type = ?", type)
  }

  referring(field: ReferenceField, target: string): Note[] {
    const where = "JOIN mentions USING (document) WHERE field = ? AND target = ? AND +kind = 'note'"
    return this.whole?.referring(field, target) ?? this.select(where, field, target)
  }

  storedUsage(id: string): Usage | undefined {
    return this.usage ? this.usage.get(id) : this.index.documents('usage', id)[0]
  }

  private select(where: string, ...parameters: string[]): Note[] {
    return this.index
      .rows<[string, string]>(`SELECT path, data FROM documents ${where} ORDER BY path`, ...parameters)
      .map(([path, data]) => {
        let note = this.parsed.get(path)
        if (!note) this.parsed.set(path, (note = withDefaults(JSON.parse(data) as Partial<Note>)))
        return note
      })
  }
}
