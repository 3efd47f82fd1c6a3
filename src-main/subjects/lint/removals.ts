import { unlessRefused } from '../../base/errors'
import { applyFormEdit, readForm, type EditedField, type FormEdit } from '../../notes/form'
import type { TextEdit } from '../../notes/issue'
import type { NoteLink } from '../../notes/note'
import type { Relation } from '../../notes/team/team-schema'
import { scanWikiLinks } from '../../notes/wiki-links'
import { normalisePath } from '../../base/relative-paths'
import { quoted, type Repair } from './rule'
import { editBetween } from './text-edits'

function asForm(title: string, editsFor: (text: string) => FormEdit[], teamFields?: EditedField[]): Repair {
  const edited = (text: string): string =>
    editsFor(text).reduce((now, edit) => applyFormEdit(now, edit, '', teamFields), text)
  return { title, edits: (text) => unlessRefused(() => [editBetween(text, edited(text))]) ?? [] }
}

export function removingRelation({ field, kind, id }: Relation): Repair {
  const edit: FormEdit =
    kind === 'ids'
      ? { action: 'remove', field, item: id }
      : { action: 'set', field, key: kind === 'scores' ? id : undefined, value: null }
  return asForm(`Remove ${quoted([id])}`, () => [edit], [{ name: field, kind }])
}

export function removingEvidence(paths: string[]): Repair {
  return asForm(`Remove ${quoted(paths)}`, (text) =>
    readForm(text)
      .evidence.flatMap(({ path = '' }, index): FormEdit[] =>
        paths.includes(normalisePath(path)) ? [{ action: 'remove-evidence', index, path }] : [],
      )
      .reverse(),
  )
}

/** The file stays cited. `written` is its path as the entry has it, which may end in the symbol. */
export function removingSymbol(written: string, symbol: string): Repair {
  return asForm(`Remove ${quoted([symbol])}`, (text) =>
    readForm(text).evidence.flatMap(({ path = '', symbol: own }, index): FormEdit[] => {
      if (normalisePath(path) !== written) return []
      const entry = { action: 'set-evidence', index, path } as const
      if (own?.trim() === symbol) return [{ ...entry, key: 'symbol', value: null }]
      return path.endsWith(`#${symbol}`) ? [{ ...entry, key: 'path', value: path.slice(0, -symbol.length - 1) }] : []
    }),
  )
}

/** The link's words stay. */
export function removingLink({ kind, line, column, endColumn }: NoteLink): Repair {
  const edits = (text: string): TextEdit[] => {
    const written = text.split('\n', line)[line - 1] ?? ''
    const replacing = (start: number, end: number, insert: string): TextEdit[] => [
      { from: { line, column: start + 1 }, to: { line, column: end + 1 }, insert },
    ]
    if (kind === 'wiki') {
      const link = scanWikiLinks(written).find(({ targetSpan }) => targetSpan.start === column - 1)
      return link ? replacing(link.start, link.end, link.label) : []
    }
    const opening = /!?\[([^[\]]*)\]\(<?$/.exec(written.slice(0, column - 1))
    const closing = /^[^()]*\)/.exec(written.slice(endColumn - 1))
    return opening && closing ? replacing(opening.index, endColumn - 1 + closing[0].length, opening[1] ?? '') : []
  }
  return { title: 'Remove the link', edits }
}
