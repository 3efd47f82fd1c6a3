import { pathFilter } from '../../base/globs'
import { foldersAbove } from '../../base/relative-paths'
import { unique } from '../../base/text/order'
import type { Note } from '../../notes/note'
import { isAdvice } from '../../notes/terms/note-terms'
import { practicesOf } from '../../notes/vault/ranking'
import type { Project } from '../../project/project'
import { firedByFiles, valueTests, type NoteTriggerKey, type TouchedFile, type Tried } from './fire'
import { pathFollower } from './moved-paths'
import { triggersOfNote } from './note-triggers'
import type { FiredRule } from './rule'
import { citedFiles } from './rule-terms'

type FiredNote = Extract<FiredRule, { kind: 'note' }>

export interface Firing extends Tried {
  isRuledOut: (note: Note) => boolean
  defer?: () => void
}

/** A folder that more notes than this cite singles out none of them. */
const FEW_NOTES = 3

const MENTIONING = `
  SELECT DISTINCT id, path FROM mentions CROSS JOIN documents USING (document)
  WHERE field = @field AND target IN (SELECT value FROM json_each(@targets)) AND +kind = 'note' AND +type <> 'session'`
/** A path, with any line or symbol after it: `;` is the first character after `#` and `:`. */
const CITED = "SELECT DISTINCT target FROM mentions WHERE field = 'source_evidence' AND target >= ? AND target < ?"
/** A note with `code` is found by that, and need not be read for every edit under its paths. */
export const WITHOUT_CODE = `
  AND NOT EXISTS (SELECT 1 FROM mentions own WHERE own.document = documents.document AND own.field = 'applies_when.code')`

export function distinctTargets({ index }: Project, field: string): string[] {
  return index.rows<[string]>('SELECT DISTINCT target FROM mentions WHERE field = ?', field).flat()
}

/** Tries each distinct trigger of the index once, and reads only the notes that have one which fits. */
export async function firedNotes(project: Project, firing: Firing): Promise<FiredNote[]> {
  const { files, byCommands, isRuledOut, defer } = firing
  const { index, vault } = project
  const targetsOf = (field: string): string[] => distinctTargets(project, field)
  const mentioning = (field: string, targets: string[], limit = ''): Note[] =>
    index
      .rows<[string, string]>(MENTIONING + limit, { field, targets: JSON.stringify(targets) })
      .flatMap(([id, path]) => {
        const note = vault.node(id)
        return note?.path === path ? [note] : []
      })

  const paths = files.map(({ path }) => path)
  const follow = await pathFollower(
    project.root,
    files.length > 0 ? targetsOf('applies_when.path_prefixes') : [],
    defer,
  )
  const fits = valueTests(firing, follow)
  const fitting = (key: NoteTriggerKey, limit?: string): Note[] =>
    mentioning(`applies_when.${key}`, targetsOf(`applies_when.${key}`).filter(fits[key]), limit)
  const cited = paths.flatMap((path) => index.rows<[string]>(CITED, path, `${path};`).flat())
  const folders = unique(paths.flatMap(foldersAbove)).filter((folder) => {
    const { length } = index.rows(MENTIONING, { field: 'source_evidence', targets: JSON.stringify([folder]) })
    return length > 0 && length <= FEW_NOTES
  })
  const candidates = unique([
    ...fitting('code'),
    ...fitting('commands'),
    ...fitting('path_prefixes', WITHOUT_CODE),
    ...mentioning('source_evidence', [...cited, ...folders]),
  ])

  const filesFor = ({ does_not_apply_when: { path_prefixes: excepted } }: Note): TouchedFile[] =>
    excepted.length > 0 ? files.filter(({ path }) => !pathFilter(excepted)(path)) : files
  const applies = (note: Note): boolean =>
    isAdvice(note) && !note.always && !isRuledOut(note) && (files.length === 0 || filesFor(note).length > 0)
  const fired = new Map<Note, string[]>()
  const add = (note: Note, reasons: string[]): void => void fired.set(note, [...(fired.get(note) ?? []), ...reasons])
  for (const note of candidates.filter(applies)) {
    const triggers = triggersOfNote(note)
    const concerned = filesFor(note)
    const reasons = [
      ...firedByFiles({ ...triggers, paths: follow(triggers.paths) }, [], concerned),
      ...byCommands(triggers.commands, note.command_scope),
      ...citedAmong(note, concerned, folders).map((path) => `file:${path}`),
    ]
    if (reasons.length === 0) continue
    // An option is one answer to its practice's question, and perhaps not the one to recommend.
    if (note.type !== 'option') add(note, reasons)
    else
      for (const practice of practicesOf(vault, note).filter(applies)) add(practice, [`option:${note.id}`, ...reasons])
  }
  return [...fired].map(([note, reasons]) => ({ kind: 'note', note, reasons: unique(reasons) }))
}

function citedAmong(note: Note, files: TouchedFile[], folders: string[]): string[] {
  const cited = citedFiles(note)
  const places = files.flatMap(({ path }) => [path, ...foldersAbove(path).filter((above) => folders.includes(above))])
  return places.filter((path) => cited.includes(path))
}
