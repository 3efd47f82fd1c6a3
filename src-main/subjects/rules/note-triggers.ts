import type { Note } from '../../notes/note'
import type { Triggers } from './triggers'

/** What a note's front matter says of when it matters, in the form that passages have. */
export function triggersOfNote(note: Pick<Note, 'always' | 'applies_when' | 'keywords' | 'requests'>): Triggers {
  const { always, keywords, requests } = note
  const { path_prefixes: paths, code = [], commands = [] } = note.applies_when
  return { always, paths, code, commands, keywords, requests }
}
