import { compareText } from '../../base/text/order'
import type { Note } from '../note'
import { NoteSet } from './note-set'
import type { NoteSource } from './vault'

/** The source as it would be with this note in place of the one at its path. Nothing is copied. */
export function sourceWith(source: NoteSource, note: Note): NoteSource {
  const own = new NoteSet([note])
  const merge = (saved: Note[], added: Note[]): Note[] =>
    [...saved.filter(({ path }) => path !== note.path), ...added].sort((a, b) => compareText(a.path, b.path))
  return {
    all: () => merge(source.all(), own.all()),
    withId: (id) => merge(source.withId(id), own.withId(id)),
    withType: (type) => merge(source.withType(type), own.withType(type)),
    referring: (field, target) => merge(source.referring(field, target), own.referring(field, target)),
    storedUsage: (id) => source.storedUsage(id),
  }
}
