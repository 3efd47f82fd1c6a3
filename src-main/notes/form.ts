import { PkError, type Failure } from '../base/errors'
import type { Problem } from '../base/problem'
import { normalisePath } from '../base/relative-paths'
import { unique } from '../base/text/order'
import { positionsIn } from '../base/text/positions'
import { setFields } from './front-matter/edit'
import { readFrontMatter } from './front-matter/read'
import type { Fields } from './front-matter/serialize'
import { canonicalKey, entryNamed, type Data, type Entry, type Value } from './front-matter/tree'
import { typed } from './front-matter/typed'
import { bareId } from './ids'
import { literalItems, literalText } from './literals'
import { checkItems } from './read-checks'
import { readFields } from './read-fields'
import {
  isActionKey,
  isFieldName,
  LIST_SEPARATOR,
  NOTE_FIELDS,
  type Check,
  type FieldDefinition,
  type NoteFields,
} from './schema'
import { asWikiLink } from './wiki-links'

/** A note's front matter as a form shows it. */
export interface NoteForm {
  /** The text that all this was read from. */
  head: string
  /** Only what is written: no defaults, and no summary taken from the body. */
  values: Partial<NoteFields>
  /** Every written key, known or not, in the file's order. */
  written: { key: string; source: string; line: number; problems: Problem[] }[]
  /** One for each written item, repeats included, so that an index names the item to edit. */
  evidence: Record<string, string>[]
  unreadable: Failure | null
}

/**
 * What the user did, not the value that resulted, so that it still means the same after the text has changed.
 * `key` reaches into a mapping, and a null `value` removes.
 */
export type FormEdit =
  | { action: 'set'; field: string; key?: string; value: string | number | boolean | null }
  | { action: 'add' | 'remove'; field: string; key?: string; item: string }
  | { action: 'set-evidence'; index: number; path: string; key: string; value: string | null }
  | { action: 'remove-evidence'; index: number; path: string }
  /** `count` is how many checks the form showed. An index of `count` adds one. */
  | { action: 'set-check'; index: number; count: number; key: keyof Check; value: string | string[] | null }
  | { action: 'remove-check'; index: number; count: number }

/** As much of a team's field as an edit needs. */
export interface EditedField {
  name: string
  kind: FieldDefinition['kind'] | 'data'
}

/** `teamType` is the type that the note's folder allows besides the built-in ones. */
export function readForm(text: string, teamType?: string): NoteForm {
  const locate = positionsIn(text)
  const lineAt = (offset: number): number => locate({ start: offset, end: offset }).line
  const { entries, error } = readFrontMatter(text)
  const { fields, problems } = readFields(text, entries, locate, teamType)
  const written = entries.map(({ key, start, value }) => {
    const [line, last] = [lineAt(start), lineAt(Math.max(start, value.end - 1))]
    return {
      key: isFieldName(canonicalKey(key)) ? canonicalKey(key) : key,
      source: sourceOf(text, value),
      line,
      problems: problems.filter((problem) => problem.line >= line && problem.line <= last),
    }
  })
  return {
    head: headOf(text),
    values: fields,
    written,
    evidence: evidenceItems(text, entryNamed(entries, 'source_evidence')?.value).map((item) => recordTexts(text, item)),
    unreadable: error ? { code: 'syntax', message: error.message, line: lineAt(error.offset) } : null,
  }
}

export function applyFormEdit(
  text: string,
  edit: FormEdit,
  file: string,
  teamFields: readonly EditedField[] = [],
): string {
  const field = 'field' in edit ? edit.field : 'count' in edit ? 'checks' : 'source_evidence'
  const { entries, error } = readFrontMatter(text)
  const entry = entryNamed(entries, field)
  const refuse: Refuse = (reason) => {
    const start = error?.offset ?? entry?.start ?? 0
    const { line } = positionsIn(text)({ start, end: start })
    throw new PkError('syntax', `Cannot set "${field}". ${reason}`, { file, line })
  }
  if (error) refuse(error.message)
  let value: Data | undefined
  if ('field' in edit) value = editField(text, entry?.value, edit, kindOf(field, teamFields), refuse)
  else if ('count' in edit) value = editCheck(entry?.value, edit, refuse)
  else value = editEvidence(text, entry?.value, edit, refuse)
  return setFields(text, { [field]: value }, file)
}

/** The note up to its body. */
export function headOf(text: string): string {
  return text.slice(0, readFrontMatter(text).block?.bodyStart ?? 0)
}

/** Whether the edit, which made `after` of `before`, replaced another value than the one that the user saw in `seen`. */
export function overwritesUnseen(edit: FormEdit, seen: string, before: string, after: string): boolean {
  const replaced = valueSetBy(edit, before)
  return replaced !== valueSetBy(edit, seen) && replaced !== valueSetBy(edit, after)
}

function valueSetBy(edit: FormEdit, text: string): string | undefined {
  const { values, evidence } = readForm(text)
  if (edit.action === 'set-evidence') return evidence[edit.index]?.[edit.key]
  if (edit.action === 'set-check') return JSON.stringify(values.checks?.[edit.index]?.[edit.key])
  if (edit.action !== 'set') return undefined
  const field = entryNamed(readFrontMatter(text).entries, edit.field)?.value
  const written = edit.key === undefined ? field : innerEntry(field, edit)?.value
  return written && sourceOf(text, written)
}

type Refuse = (reason: string) => never
type FieldEdit = Extract<FormEdit, { field: string }>
type CheckEdit = Extract<FormEdit, { count: number }>
type EvidenceEdit = Extract<FormEdit, { path: string }>

const WRONG_SHAPE = 'It is written in a shape that the form would overwrite; edit the text instead.'

function editField(
  text: string,
  node: Value | undefined,
  edit: FieldEdit,
  kind: EditedField['kind'],
  refuse: Refuse,
): Data | undefined {
  if (edit.key === undefined) return editValue(text, node, edit, kind, refuse)
  if (!isBlank(node) && node?.kind !== 'mapping') refuse(WRONG_SHAPE)
  const entries = node?.kind === 'mapping' ? node.entries : []
  const entry = innerEntry(node, edit)
  return { ...mappingData(entries), [entry?.key ?? edit.key]: editValue(text, entry?.value, edit, kind, refuse) }
}

function innerEntry(node: Value | undefined, edit: FieldEdit): Entry | undefined {
  const keyOf = isFieldName(edit.field) && NOTE_FIELDS[edit.field].targets ? bareId : canonicalKey
  return node?.kind === 'mapping' ? node.entries.findLast(({ key }) => keyOf(key) === edit.key) : undefined
}

function editValue(
  text: string,
  node: Value | undefined,
  edit: FieldEdit,
  kind: EditedField['kind'],
  refuse: Refuse,
): Data | undefined {
  if (edit.action === 'set') {
    const isBlock = node && node.kind !== 'scalar' && !node.flow
    return isBlock ? refuse(WRONG_SHAPE) : (edit.value ?? undefined)
  }
  if (kind === 'literals' || isActionKey(edit.key)) {
    const read = (node && !isBlank(node) ? literalItems(node) : []).map((item) => literalText(text, item))
    if (read.some(({ fault }) => fault)) refuse(WRONG_SHAPE)
    const items = read.map((item) => item.text)
    return edit.action === 'add' ? unique([...items, edit.item]) : items.filter((item) => item !== edit.item)
  }
  if (node?.kind === 'mapping' && kind !== 'evidence' && !isBlank(node)) refuse(WRONG_SHAPE)
  const isPath = kind === 'paths' || edit.key === 'path_prefixes'
  const clean = kind === 'ids' ? bareId : isPath ? normalisePath : (item: string): string => item.trim()
  const items = kind === 'evidence' ? evidenceItems(text, node) : listItems(text, node)
  const others = items.filter((item) => clean(sourceOf(text, item)) !== clean(edit.item))
  if (edit.action === 'remove') return others.map(typed)
  // A file may be cited again, for another of its symbols.
  return [...items.map(typed), ...(others.length === items.length ? [edit.item] : [])]
}

function editEvidence(text: string, node: Value | undefined, edit: EvidenceEdit, refuse: Refuse): Data {
  const items = evidenceItems(text, node)
  const item = items[edit.index]
  if (!item || (recordTexts(text, item).path ?? '') !== edit.path) refuse('That record has changed in the text.')
  const data = items.map(typed)
  if (edit.action === 'remove-evidence') return data.toSpliced(edit.index, 1)
  if (edit.key === 'path' && !edit.value) refuse('A record needs a path.')
  if (item.kind === 'mapping') {
    const key = entryNamed(item.entries, edit.key)?.key ?? edit.key
    return data.with(edit.index, { ...mappingData(item.entries), [key]: edit.value ?? undefined })
  }
  if (edit.value === null) return data
  return data.with(edit.index, edit.key === 'path' ? edit.value : { path: edit.path, [edit.key]: edit.value })
}

function editCheck(node: Value | undefined, edit: CheckEdit, refuse: Refuse): Data | undefined {
  const items = node && !isBlank(node) ? checkItems(node) : []
  if (items.length !== edit.count || edit.index > edit.count) refuse('The checks have changed in the text.')
  const data = items.map(typed)
  if (edit.action === 'remove-check') return data.length > 1 ? data.toSpliced(edit.index, 1) : undefined
  const item = items[edit.index]
  if (item && item.kind !== 'mapping') refuse(WRONG_SHAPE)
  const entries = item?.entries ?? []
  const key = entryNamed(entries, edit.key)?.key ?? edit.key
  return data.toSpliced(edit.index, 1, { ...mappingData(entries), [key]: edit.value ?? undefined })
}

function kindOf(field: string, teamFields: readonly EditedField[]): EditedField['kind'] {
  const definition = isFieldName(field) ? NOTE_FIELDS[field] : teamFields.find(({ name }) => name === field)
  if (!definition) throw new PkError('invalid-input', `"${field}" is not a field of a note.`)
  return definition.kind
}

function isBlank(node: Value | undefined): boolean {
  if (!node || node.kind === 'scalar') return !node?.text
  return (node.kind === 'list' ? node.items : node.entries).length === 0
}

function sourceOf(text: string, node: Value): string {
  return node.kind === 'scalar' ? (node.text ?? '') : text.slice(node.start, node.end).trimEnd()
}

/** Also reads `a, b` and an unquoted `[[a]]`, as the note's reader does. */
function listItems(text: string, node: Value | undefined): Value[] {
  if (!node || isBlank(node)) return []
  const source = sourceOf(text, node)
  const asText = (item: string): Value => ({
    kind: 'scalar',
    style: 'double',
    text: item,
    start: node.start,
    end: node.end,
  })
  if (node.kind === 'list' && !asWikiLink(source)) {
    return node.items.map((item) => (node.flow && item.kind === 'list' ? asText(sourceOf(text, item)) : item))
  }
  return source.split(LIST_SEPARATOR).flatMap((item) => (item.trim() ? [asText(item.trim())] : []))
}

function evidenceItems(text: string, node: Value | undefined): Value[] {
  return node?.kind === 'mapping' && !isBlank(node) ? [node] : listItems(text, node)
}

function recordTexts(text: string, item: Value): Record<string, string> {
  if (item.kind !== 'mapping') return { path: sourceOf(text, item) }
  return Object.fromEntries(item.entries.map(({ key, value }) => [canonicalKey(key), sourceOf(text, value)]))
}

function mappingData(entries: Entry[]): Fields {
  return Object.fromEntries(entries.map(({ key, value }) => [key, typed(value)]))
}
