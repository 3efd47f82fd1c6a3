import { withoutLocation } from '../../notes/evidence/evidence'
import { unique } from '../../base/text/order'
import type { Note } from '../../notes/note'
import { targetsIn } from '../../notes/references'
import { triggersOfNote } from './note-triggers'
import type { Rule } from './rule'
import type { Curation } from './triggers'

/** All that a person decides about when a rule comes and what it forbids, alike for a note and a passage. */
export type RuleTerms = Omit<Curation, 'approved_by'>

export function termsOfRule(rule: Rule): RuleTerms {
  if (rule.kind === 'note') {
    const { priority, checks } = rule.note
    return { ...triggersOfNote(rule.note), skip: false, strong: priority === 'strong', checks }
  }
  const { always, paths, code, commands, keywords, requests, skip, strong, checks } = rule.passage.curation
  return { always, paths, code, commands, keywords, requests, skip, strong, checks }
}

/** What limits a rule's triggers from outside: its source's folders, or the paths that a note excepts. */
export function scopeOfRule(rule: Rule): string[] {
  return rule.kind === 'note'
    ? rule.note.does_not_apply_when.path_prefixes.map((path) => `!${path}`)
    : rule.passage.scope
}

/** The file that a note was imported from, and one that its session merely touched, are not what it is about. */
export function citedFiles(note: Note): string[] {
  const incidental = [...note.imported_from, ...note.inferred_evidence]
  const cited = targetsIn(note, 'source_evidence').flatMap((path) => [path, withoutLocation(path)])
  return unique(cited).filter((path) => !incidental.includes(path))
}
