import type { Note } from '../../notes/note'
import type { Passage } from './rulebook'

export type Rule = { kind: 'note'; note: Note } | { kind: 'passage'; passage: Passage }

/** Each reason is `code:TEXT`, `path:GLOB`, `command:TEXT`, `file:PATH` for a cited file, or `option:ID`. */
export type FiredRule = Rule & { reasons: string[] }

export function idOf(rule: Rule): string {
  return rule.kind === 'note' ? rule.note.id : rule.passage.id
}

/** An agent may call its own rule strong, but it is so only once a person has approved it. */
export function isStrong(rule: Rule): boolean {
  if (rule.kind === 'passage') return rule.passage.curation.strong
  return rule.note.priority === 'strong' && rule.note.maturity === 'stable'
}

/** Code or a command fired it, which says more than a path does. */
export function isPointed({ reasons }: { reasons: string[] }): boolean {
  return reasons.some((reason) => /^(?:code|command):/.test(reason))
}
