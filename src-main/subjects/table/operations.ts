import { z } from 'zod'
import { LANGUAGES } from '../../base/language'
import { read, write } from '../define'
import { VERDICTS } from '../review/review-action'
import { querySchema, viewSchema } from './view'

const STUDIO = { faces: ['studio'] } as const
const WRITING = { ...STUDIO, needs: 'vault', peopleOnly: true } as const

const texts = (): z.ZodArray<z.ZodString> => z.array(z.string())
const viewName = (): z.ZodString => z.string().regex(/^[^/\\]+$/, "a view's name has no slash")

export const tableOperations = {
  tableColumns: read({
    ...STUDIO,
    summary: 'List the fields that can be columns: those of the note types, and any other key that a note has.',
    input: () => z.object({}),
    load: async () => (await import('./rows')).tableColumns,
  }),
  tableOrder: read({
    ...STUDIO,
    summary: 'Filter, sort and group the notes, and give their paths.',
    input: () => querySchema().extend({ language: z.enum(LANGUAGES).default('en') }),
    load: async () => (await import('./rows')).tableOrder,
  }),
  tableRows: read({
    ...STUDIO,
    summary: 'Give the cells of some notes.',
    input: () => z.object({ paths: texts(), columns: texts() }),
    load: async () => (await import('./rows')).tableRows,
  }),
  tableSelection: read({
    ...STUDIO,
    summary: 'Say what some notes hold in one field, and name their revisions for editCells.',
    input: () => z.object({ field: z.string(), paths: texts().optional() }),
    load: async () => (await import('./rows')).tableSelection,
  }),
  tableText: read({
    ...STUDIO,
    summary: 'Give cells as TSV or CSV that a spreadsheet keeps as text.',
    input: () =>
      z.object({
        paths: texts(),
        columns: texts(),
        separator: z.enum(['\t', ',', ';']),
        header: z.boolean().default(true),
      }),
    load: async () => (await import('./rows')).tableText,
  }),
  tableDecisions: read({
    ...STUDIO,
    needs: 'vault',
    summary: 'Prepare one verdict on many notes for decide, with the revisions that each rests on.',
    input: () => z.object({ action: z.enum(VERDICTS), ids: texts() }),
    load: async () => (await import('./decisions')).tableDecisions,
  }),
  editCells: write({
    ...WRITING,
    summary: 'Change one field in many notes, and no other byte.',
    input: () =>
      z.object({
        field: z.string(),
        notes: z.array(z.object({ path: z.string(), revision: z.string() })).min(1),
        edit: z.union([
          z.strictObject({ set: z.union([z.string(), z.number(), z.boolean(), z.null()]) }),
          z.strictObject({ add: z.array(z.string().min(1)), remove: z.array(z.string().min(1)) }),
        ]),
      }),
    load: async () => (await import('./edit-cells')).editCells,
  }),
  tableViews: read({
    ...STUDIO,
    summary: "List the vault's saved views. A broken one says why.",
    input: () => z.object({}),
    load: async () => (await import('./saved-views')).tableViews,
  }),
  createView: write({
    ...WRITING,
    summary: 'Save a new view of the table in the vault.',
    input: () => z.object({ title: z.string().trim().min(1), view: viewSchema() }),
    load: async () => (await import('./saved-views')).createView,
  }),
  saveView: write({
    ...WRITING,
    summary: 'Change a saved view, unless its file changed since it was read.',
    input: () => z.object({ name: viewName(), revision: z.string(), view: viewSchema() }),
    load: async () => (await import('./saved-views')).saveView,
  }),
  removeView: write({
    ...WRITING,
    summary: 'Remove a saved view, unless its file changed since it was read.',
    input: () => z.object({ name: viewName(), revision: z.string() }),
    load: async () => (await import('./saved-views')).removeView,
  }),
}
