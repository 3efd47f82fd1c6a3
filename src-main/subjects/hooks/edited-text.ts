import { toLf } from '../../base/text/positions'
import type { FileEdit, Replacement } from './tool-call'

export interface EditedText {
  before: string
  after: string
  /** False when the edit does not fit the file. The texts are then only what it takes out and puts in. */
  isWhole: boolean
}

/** As checks read a file: with LF endings and no byte order mark. */
function plain(text: string): string {
  return toLf(text.replace(/^\uFEFF/, ''))
}

/** What an edit would make of a file's text. Undefined when the edit does not say. */
export function editedText(edit: FileEdit, before: string): EditedText | undefined {
  if (edit.kind === 'write') return { before, after: plain(edit.text), isWhole: true }
  if (edit.kind === 'other') return undefined
  const replacements = edit.replacements.map((one) => ({ ...one, from: plain(one.from), to: plain(one.to) }))
  const after = replaced(before, replacements)
  if (after !== undefined) return { before, after, isWhole: true }
  const side = (key: 'from' | 'to'): string => replacements.map((one) => one[key]).join('\n')
  return { before: side('from'), after: side('to'), isWhole: false }
}

function replaced(original: string, replacements: Replacement[]): string | undefined {
  let text = original
  let reached = 0
  for (const { from, to, all } of replacements) {
    // A patch's hunks come in the file's order, and one with no context goes at the end.
    const later = from ? text.indexOf(from, reached) : text.length
    const at = later < 0 ? text.indexOf(from) : later
    if (at < 0) return undefined
    text = all && from ? text.split(from).join(to) : text.slice(0, at) + to + text.slice(at + from.length)
    reached = at + to.length
  }
  return text
}
