import { unlessRefused } from '../../base/errors'
import type { Problem } from '../../base/problem'
import { positionsIn } from '../../base/text/positions'
import { setFields } from '../../notes/front-matter/edit'
import { readFrontMatter } from '../../notes/front-matter/read'
import type { Fields } from '../../notes/front-matter/serialize'
import { canonicalKey, toData } from '../../notes/front-matter/tree'
import { idProblem, slugOf } from '../../notes/ids'
import type { TextEdit } from '../../notes/issue'
import { placeOf } from '../../notes/layout'
import { lineOf, type Note } from '../../notes/note'
import type { LintFacts, Repair } from './rule'
import { editBetween } from './text-edits'

export function settingFields(title: string, fields: Fields, suggestion?: boolean): Repair {
  const edits = (text: string): TextEdit[] => {
    return unlessRefused(() => [editBetween(text, setFields(text, fields))]) ?? []
  }
  return { title, edits, suggestion }
}

/** Replaces one id or path of a field where it stands, in whatever form the field is written. */
export function replaceItem(text: string, note: Note, field: string, item: string, insert: string): TextEdit[] {
  return replaceOnLine(text, lineOf(note, field, item), item, insert)
}

export function replaceOnLine(text: string, line: number, item: string, insert: string): TextEdit[] {
  const escaped = item.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
  const pattern = new RegExp(`(?<=^|[\\s[{,"']|(?:^|[\\s["'])\\./)${escaped}(?=$|[\\s\\]},"'|#:])`, 'g')
  const [match, ...others] = (text.split('\n', line)[line - 1] ?? '').matchAll(pattern)
  // Text that YAML would need quotes for cannot simply be put in place of text that did not.
  if (!match || others.length || /[\s,[\]{}"'\\]|^[^\p{L}\p{N}._]/u.test(insert)) return []
  return [{ from: { line, column: match.index + 1 }, to: { line, column: match.index + 1 + item.length }, insert }]
}

/** The repair for something that the reader reported, where there is one. */
export function repairOfProblem(note: Note, problem: Problem, facts: LintFacts): Repair | undefined {
  const isType = hasUnknownType(note) && problem === note.problems[0]
  const meant = problem.meant ?? (isType && problem.endColumn ? placeOf(note.source_path).type : undefined)
  if (meant)
    return { title: `Change to ${meant}`, suggestion: true, edits: (text) => replaceMarked(text, problem, meant) }
  if (problem.code === 'duplicate-key') {
    return { title: 'Remove the repeated key', edits: (text) => removeEqualRepeats(text, problem.line) }
  }
  return problem.code === 'missing-front-matter' || problem.code === 'missing-field' ? identify(note, facts) : undefined
}

/** The note is broken only because its `type` is none that pk knows. */
export function hasUnknownType({ broken, problems: [first], lines }: Note): boolean {
  return broken && first?.code === 'invalid-field' && first.line === lines.type
}

/** A key is marked with its colon, which stays. */
function replaceMarked(text: string, { line, column = 1, endColumn = column }: Problem, word: string): TextEdit[] {
  const marked = text.split('\n', line)[line - 1]?.slice(column - 1, endColumn - 1) ?? ''
  if (!/[\p{L}\p{N}]/u.test(marked)) return []
  return [{ from: { line, column }, to: { line, column: endColumn }, insert: word + (marked.endsWith(':') ? ':' : '') }]
}

/** Takes what is missing from the file's name and folder. */
function identify(note: Note, { vault }: LintFacts): Repair | undefined {
  const id = idProblem(note.id) ? slugOf(note.id) : note.id
  const isTaken = vault.claimants(id).some(({ path }) => path !== note.path)
  if (!placeOf(note.source_path).type || idProblem(id) || isTaken) return undefined
  const wanted = { id, type: note.type, title: note.title }
  const fields = Object.fromEntries(Object.entries(wanted).filter(([field]) => !(field in note.lines)))
  const title = Object.keys(note.lines).length ? `Add ${Object.keys(fields).join(' and ')}` : 'Add front matter'
  // A page about its folder should not become advice for agents unasked.
  return settingFields(title, fields, /^(?:readme|index)$/i.test(id))
}

/** Only when every repeat says the same, and carries no comment: choosing between values is for a person. */
function removeEqualRepeats(text: string, line: number): TextEdit[] {
  const locate = positionsIn(text)
  const lineAt = (start: number): number => locate({ start, end: start }).line
  const { entries } = readFrontMatter(text)
  const key = entries.find(({ start }) => lineAt(start) === line)?.key
  const repeats = entries.filter((entry) => key !== undefined && canonicalKey(entry.key) === canonicalKey(key))
  if (new Set(repeats.map(({ value }) => JSON.stringify(toData(value)))).size !== 1) return []
  const lines = text.split('\n')
  return repeats.slice(1).flatMap(({ start, value }) => {
    const [first, last] = [lineAt(start), lineAt(value.end)]
    const standsAlone = locate({ start, end: start }).column === 1
    if (!standsAlone || lines.slice(first - 1, last).some((written) => written.includes('#'))) return []
    return [{ from: { line: first, column: 1 }, to: { line: last + 1, column: 1 }, insert: '' }]
  })
}
