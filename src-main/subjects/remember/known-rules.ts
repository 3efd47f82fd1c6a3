import { PkError } from '../../base/errors'
import { pathFilter } from '../../base/globs'
import { oneLine, withoutMark } from '../../base/text/excerpt'
import { unique } from '../../base/text/order'
import { isSameValue } from '../../base/text/same-value'
import type { Note } from '../../notes/note'
import { isRetired, isVouchedFor } from '../../notes/vault/ranking'
import { isRejectedByPerson } from '../../notes/vault/rejection'
import type { Project } from '../../project/project'
import { mostAlike } from '../import/likeness'
import { sentencesOf } from '../import/prose'
import { FORBIDDING, WARNING_HEADING } from '../import/wording'
import { triggersOfNote } from '../rules/note-triggers'
import { passageNamed, placeOf, type Passage, type Rulebook } from '../rules/rulebook'
import { TRIGGER_LISTS, type Triggers } from '../rules/triggers'
import { compare, isNegated, readStatement, type Statement } from './statement'

/** A note or a passage, as an answer names it. */
export interface KnownRule {
  id: string
  kind: 'note' | 'passage'
  /** A note's path, or a passage's `path:line`. */
  place: string
  text: string
  standing: 'in-force' | 'unreviewed' | 'rejected'
  rejectedReason: string | null
}

interface Candidate {
  rule: KnownRule
  triggers: Triggers
  /** A passage's triggers cannot reach outside it. */
  scope: string[]
  statements: () => Statement[]
}

export interface Relatives {
  same?: Candidate
  opposite: KnownRule[]
  /** Shares most of its words, so that a reader should compare the two. */
  similar?: KnownRule
}

const SIMILAR_SHARE = 0.6

function ofNote(note: Note): Candidate {
  const { id, path, title, summary, rejected_reason: rejectedReason } = note
  const standing = isRetired(note) ? 'rejected' : isVouchedFor(note) ? 'in-force' : 'unreviewed'
  const text = summary || title
  // A title may leave out what limits the rule, but is all that some notes say.
  const wordings = (): string[] => unique([text, ...sentencesOf(text), ...(note.type === 'rule' ? [title] : [])])
  return {
    rule: { id, kind: 'note', place: path, text: oneLine(text), standing, rejectedReason },
    triggers: triggersOfNote(note),
    scope: [],
    statements: () => wordings().map((wording) => readStatement(wording)),
  }
}

function ofPassage(passage: Passage): Candidate {
  const { id, curation, scope, headings, leadIn } = passage
  const words = withoutMark(passage.text)
  const above = [...headings, leadIn].filter(Boolean)
  const statements = (): Statement[] => {
    const forbidden = above.some((line) => FORBIDDING.test(line))
    // Under "Common mistakes" an item may name the mistake or its cure, unless it says "not" itself.
    const isUnclear = above.some((line) => WARNING_HEADING.test(line) || isNegated(line)) && !isNegated(words)
    if (isUnclear && !forbidden) return []
    return (forbidden ? [words] : unique([words, ...sentencesOf(words)])).map((one) => readStatement(one, forbidden))
  }
  const text = oneLine([...above.slice(-1), words].join(' › '))
  return {
    rule: { id, kind: 'passage', place: placeOf(passage), text, standing: 'in-force', rejectedReason: null },
    triggers: curation,
    scope,
    statements,
  }
}

/** The rule that `conflictsWith` names. */
export function ruleNamed({ vault }: Project, rulebook: Rulebook, name: string): KnownRule {
  const [passage, note] = [passageNamed(rulebook, name), vault.nodeOnceNamed(name.normalize('NFC'))]
  if (passage) return ofPassage(passage).rule
  if (note && note.type !== 'project_profile' && !isRetired(note)) return ofNote(note).rule
  throw new PkError('not-found', `conflictsWith: "${name}" is no passage, and no note in use.`)
}

export function findRelatives(
  { vault }: Project,
  { passages }: Rulebook,
  files: string[],
  { text, triggers: { paths } }: { text: string; triggers: Triggers },
): Relatives {
  const notes = vault
    .nodes()
    .filter(({ type }) => type === 'rule' || type === 'constraint')
    .filter((note) => !isRetired(note) || isRejectedByPerson(note))
  const given = readStatement(text)
  const judged = [...notes.map(ofNote), ...passages.map(ofPassage)].map((candidate) => {
    const verdicts = candidate.statements().map((known) => compare(given, known))
    return { ...candidate, verdict: verdicts.includes('opposite') ? 'opposite' : verdicts.find(Boolean) }
  })
  const inUse = judged.filter(({ rule }) => rule.standing !== 'rejected')
  const own = files.filter(pathFilter(paths))
  const meets = (patterns: string[]): boolean =>
    paths.length === 0 || patterns.length === 0 || isSameValue(paths, patterns) || own.some(pathFilter(patterns))
  const isWithin = (scope: string[]): boolean => scope.length === 0 || (own.length > 0 && own.every(pathFilter(scope)))

  const same = [...inUse, ...judged].find(({ verdict, scope }) => verdict === 'same' && isWithin(scope))
  const opposite = inUse
    .filter(({ verdict, scope, triggers }) => verdict === 'opposite' && meets(scope) && meets(triggers.paths))
    .map(({ rule }) => rule)
  const others = judged.map(({ rule }) => rule).filter((rule) => !opposite.includes(rule))
  return { same, opposite, similar: mostAlike(text, others, (rule) => rule.text, SIMILAR_SHARE) }
}

/** The entry for `pk curate --input` that adds these triggers to the rule's own. Undefined if they add nothing. */
export function sharpening({ rule, triggers: before }: Candidate, added: Triggers): object | undefined {
  const isNew = TRIGGER_LISTS.some((kind) => added[kind].some((text) => !before[kind].includes(text)))
  if (rule.standing === 'rejected' || !(isNew || (added.always && !before.always))) return undefined
  const lists = TRIGGER_LISTS.map((kind): [string, string[]] => [kind, unique([...before[kind], ...added[kind]])])
  return {
    id: rule.id,
    ...((before.always || added.always) && { always: true }),
    ...Object.fromEntries(lists.filter(([, texts]) => texts.length > 0)),
  }
}
