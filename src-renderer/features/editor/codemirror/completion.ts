import {
  autocompletion,
  insertCompletionText,
  startCompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
} from '@codemirror/autocomplete'
import type { Extension, Text } from '@codemirror/state'
import { LANGUAGE_NAMES } from '../../../../src-main/base/code/languages'
import { CHECK_KEYS, FIELD_NAMES, isFieldName, NOTE_FIELDS, SCORE_PARTS } from '../../../../src-main/notes/schema'
import { fieldWritten } from '../../../../src-main/notes/team/team-schema'
import { builtInField } from '../../../../src-main/subjects/schemas/built-in-field'
import type { TypeField } from '../../../../src-main/subjects/schemas/note-types'
import { useOutlineStore } from '../../../app/outline'
import { targetTypes } from '../../inspector/form/team-fields'
import { inFrontMatter } from './language'
import { notePath } from './links'

const MAX_NOTES = 100
const EVIDENCE_KEYS = ['path', 'symbol', 'reason', 'observed_pattern', 'stability', 'last_verified_at']
const KEY_LINE = /^([\p{L}\p{N}_][\p{L}\p{N}_-]*):/u
const WORD = /[\p{L}\p{N}_.-]*/u

/** Notes whose id or title holds every word typed, those that begin with it first. */
function matchingNotes({ state }: CompletionContext, typed: string, types?: readonly string[]): Completion[] {
  const query = typed.toLowerCase()
  const words = query.split(/\s+/)
  const begins = (text: string): number => Number(text.toLowerCase().startsWith(query))
  return useOutlineStore()
    .entries.filter(({ type, path }) => (types?.includes(type) ?? type !== 'memory') && path !== state.facet(notePath))
    .filter(({ id, title }) => words.every((word) => `${id} ${title}`.toLowerCase().includes(word)))
    .sort((a, b) => (begins(b.id) || begins(b.title)) - (begins(a.id) || begins(a.title)))
    .slice(0, MAX_NOTES)
    .map(({ id, title }) => ({ label: id, displayLabel: title, detail: id }))
}

function wikiLinkSource(context: CompletionContext): CompletionResult | null {
  const opened = context.matchBefore(/\[\[[^[\]|#]*/)
  if (!opened) return null
  const apply: Completion['apply'] = (view, { label }, from, to) => {
    const rest = /^[^[\]|#\s]*\]\]/.exec(view.state.sliceDoc(to, view.state.doc.lineAt(to).to))?.[0] ?? ''
    view.dispatch({
      changes: { from, to: to + rest.length, insert: `${label}]]` },
      selection: { anchor: from + label.length + 2 },
      userEvent: 'input.complete',
    })
  }
  const options = matchingNotes(context, opened.text.slice(2)).map((option) => ({ ...option, apply }))
  return { from: opened.from + 2, options, filter: false }
}

function keyOption(label: string): Completion {
  return {
    label,
    apply(view, _, from, to) {
      view.dispatch(insertCompletionText(view.state, `${label}: `, from, to))
      startCompletion(view)
    },
  }
}

function frontMatterOf(doc: Text): string {
  return doc.toString().split('\n---', 1)[0] ?? ''
}

/** The fields of this note's type, the team's included. Until it has one, all of pk's. */
function fieldsOf(doc: Text): TypeField[] {
  const written = /^type:\s*["']?([\p{L}\p{N}_-]+)/mu.exec(frontMatterOf(doc))?.[1]
  return useOutlineStore().types.find(({ type }) => type === written)?.fields ?? FIELD_NAMES.map(builtInField)
}

/** Those that the note does not have yet, the required ones first. */
function missingKeys(doc: Text): Completion[] {
  const block = frontMatterOf(doc)
  return fieldsOf(doc)
    .filter(({ name, managed }) => !managed && !block.includes(`\n${name}:`))
    .map(({ name, description, required }) => ({ ...keyOption(name), detail: description, boost: Number(required) }))
}

function fieldNamed(doc: Text, key: string): TypeField | undefined {
  if (key === 'type') return { ...builtInField(key), values: useOutlineStore().types.map(({ type }) => type) }
  return fieldWritten(fieldsOf(doc), key) ?? (isFieldName(key) ? builtInField(key) : undefined)
}

/** The top-level field to which a line belongs. */
function fieldAbove(doc: Text, lineNumber: number): TypeField | undefined {
  for (let number = lineNumber; number > 1; number--) {
    const key = KEY_LINE.exec(doc.line(number).text)?.[1]
    if (key !== undefined) return fieldNamed(doc, key)
  }
  return undefined
}

function nestedKeys({ name, kind, targets }: TypeField): readonly string[] {
  const lists = isFieldName(name) && NOTE_FIELDS[name].lists
  if (kind === 'evidence') return EVIDENCE_KEYS
  if (kind === 'checks') return CHECK_KEYS
  if (lists) return lists
  return kind === 'scores' && !targets ? SCORE_PARTS : []
}

function frontMatterSource(context: CompletionContext): CompletionResult | null {
  const { state, pos, explicit } = context
  const word = context.matchBefore(WORD)
  if (!word || !inFrontMatter(state, pos) || context.matchBefore(/\[\[[^\]]*/)) return null
  const { from } = word
  const line = state.doc.lineAt(pos)
  const before = state.sliceDoc(line.from, from)
  const wanted = explicit || /^\p{L}/u.test(word.text)
  const takesKey = wanted && !state.sliceDoc(pos, line.to).includes(':')
  if (before === '') return takesKey ? { from, options: missingKeys(state.doc) } : null

  const field = fieldAbove(state.doc, line.number)
  if (!field) return null
  const startsValue = /^[\p{L}\p{N}_-]+: +["']?$/u.test(before)
  const startsItem = /^\s*- +["']?$|[[,] *["']?$/.test(before)
  const startsKey = /^ +(?:- +)?$/.test(before)
  const values = field.kind === 'boolean' ? ['true', 'false'] : field.values
  if (values && (field.kind === 'words' ? startsItem : startsValue))
    return { from, options: values.map((label) => ({ label })) }
  if (field.kind === 'checks' && /\blanguage: +["']?$/.test(before)) {
    return { from, options: LANGUAGE_NAMES.map((label) => ({ label })) }
  }

  const namesNote = field.kind === 'id' ? startsValue : field.kind === 'ids' ? startsItem : startsKey && takesKey
  if (field.targets && namesNote) {
    const notes = matchingNotes(context, word.text, targetTypes(field.targets))
    const options = field.kind === 'scores' ? notes.map((note) => ({ ...note, ...keyOption(note.label) })) : notes
    return { from, options, filter: false }
  }
  // A list item may be a plain path, which Enter must not turn into a key.
  const offersKeys = startsKey && takesKey && (explicit || !startsItem || field.kind === 'checks')
  return offersKeys ? { from, options: nestedKeys(field).map(keyOption) } : null
}

export const completion: Extension = autocompletion({ override: [wikiLinkSource, frontMatterSource], icons: false })
