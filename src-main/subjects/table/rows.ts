import type { Language } from '../../base/language'
import type { Problem } from '../../base/problem'
import { unique } from '../../base/text/order'
import type { Note } from '../../notes/note'
import type { Project } from '../../project/project'
import type { Context } from '../define'
import { cellOf, itemsOf, lineOfCell, textOf, type Cell } from './cells'
import { columnsOf, type Column } from './columns'
import { problemFinder } from './problems'
import { runQuery } from './query'
import { spreadsheetText, type Separator } from './spreadsheet'
import type { Query } from './view'

export interface TableOrder {
  /** All notes of the vault, and those that match. */
  total: number
  matching: number
  /** The field that the groups are of. */
  group: string | null
  groups: { value: string | null; paths: string[] }[]
}

export interface TableRow {
  path: string
  type: string
  incubating: boolean
  /** Why the file cannot be read as a note. */
  broken?: Problem
  /** By column. Empty cells are left out. */
  cells: Record<string, Cell>
  /** By column: what is wrong with the value as it is written. */
  problems: Record<string, Problem>
}

export interface Selection {
  /** To be sent with an edit, which is refused if any of these files has changed since. */
  notes: { path: string; revision: string }[]
  /** The commonest values or items, and how many of the notes have each. */
  values: { value: string; count: number }[]
  /** Where the first note writes the field. */
  line?: number
}

const MOST_VALUES = 100

export function tableColumns({ project }: Context): { columns: Column[] } {
  return { columns: columnsOf(project).all }
}

/** Only paths, so that the answer stays small. `tableRows` fills in those that are on screen. */
export function tableOrder({ project }: Context, { language, ...query }: Query & { language: Language }): TableOrder {
  const notes = project.vault.notes()
  const groups = runQuery(notes, columnsOf(project), query, language)
  return {
    total: notes.length,
    matching: new Set(groups.flatMap((group) => group.notes)).size,
    group: query.group,
    groups: groups.map((group) => ({ value: group.value, paths: group.notes.map(({ path }) => path) })),
  }
}

export async function tableRows(
  { project }: Context,
  input: { paths: string[]; columns: string[] },
): Promise<{ rows: TableRow[] }> {
  const known = columnsOf(project)
  const columns = input.columns.map((name) => known.get(name))
  const byColumn = <T>(valueOf: (column: Column) => T | null | undefined): Record<string, T> =>
    Object.fromEntries(
      columns.flatMap((column) => {
        const value = valueOf(column)
        return value === null || value === undefined ? [] : [[column.name, value]]
      }),
    )
  const notes = notesAt(project, input.paths)
  const problemsOf = await problemFinder(project.vault)
  const rows = notes.map((note) => ({
    path: note.path,
    type: note.type,
    incubating: note.maturity === 'incubating',
    broken: note.broken ? note.problems[0] : undefined,
    cells: byColumn((column) => cellOf(note, column, known)),
    problems: byColumn((column) => problemsOf(note, column)[0]),
  }))
  return { rows }
}

/** What some notes hold in one field. Without `paths`, all notes. */
export function tableSelection({ project }: Context, { paths, field }: { paths?: string[]; field: string }): Selection {
  const known = columnsOf(project)
  const column = known.get(field)
  const notes = paths ? notesAt(project, paths) : project.vault.notes()
  const counts = new Map<string, number>()
  for (const note of notes)
    for (const item of new Set(itemsOf(cellOf(note, column, known)))) counts.set(item, (counts.get(item) ?? 0) + 1)
  const values = [...counts].map(([value, count]) => ({ value, count })).sort((a, b) => b.count - a.count)
  const files = paths && project.index.files()
  return {
    notes: files ? notes.map(({ path }) => ({ path, revision: files.get(path)?.revision ?? '' })) : [],
    values: notes.length > 1 ? values.slice(0, MOST_VALUES) : values,
    line: notes[0] && lineOfCell(notes[0], column),
  }
}

export function tableText(
  { project }: Context,
  input: { paths: string[]; columns: string[]; separator: Separator; header: boolean },
): { text: string } {
  const known = columnsOf(project)
  const columns = input.columns.map((name) => known.get(name))
  const rows = notesAt(project, input.paths).map((note) => columns.map((column) => textOf(cellOf(note, column, known))))
  return { text: spreadsheetText(input.header ? [input.columns, ...rows] : rows, input.separator) }
}

/** A path that is no longer a note's is left out. */
export function notesAt(project: Project, paths: string[]): Note[] {
  const byPath = new Map(project.vault.notes().map((note) => [note.path, note]))
  return unique(paths).flatMap((path) => byPath.get(path) ?? [])
}
