import type { Column } from '../../../src-main/subjects/table/columns'
import { bridge, call } from '../../app/bridge'
import { showDialog } from '../../app/dialogs'
import { useDocumentsStore } from '../../app/documents/store'
import { useNavigationStore } from '../../app/navigation'
import { useOutlineStore } from '../../app/outline'
import { useProjectsStore } from '../../app/projects/store'
import { showToast, succeeded } from '../../app/toasts'
import { currentLanguage } from '../../ui/i18n'
import { NOTE_ACTIONS, startAction } from '../note-actions/actions'
import { columnLabel } from './labels'
import { t } from './messages'

/** Starts whatever changes this field of these notes: an edit, a decision, a rename, or the note's own text. */
export async function editColumn(column: Column, paths: string[]): Promise<void> {
  if (column.editedBy === 'decision') return decide(paths)
  const projectId = useProjectsStore().readyId
  if (!projectId) return
  await useDocumentsStore().saveAll()
  const held = await call(projectId, 'tableSelection', { field: column.name, paths })
  if (!succeeded(held) || held.value.notes.length === 0) return
  const note = paths.length === 1 ? useOutlineStore().byPath.get(paths[0] ?? '') : undefined
  if (column.editedBy === 'cell' && !note?.broken) {
    return showDialog(import('./EditDialog.vue'), { column, held: held.value, projectId, noteTitle: note?.title })
  }
  if (!note) showToast(t('oneAtATime', { field: columnLabel(column) }))
  else if (column.editedBy === 'rename' && NOTE_ACTIONS.rename.fits(note)) await startAction('rename', note)
  else useNavigationStore().openNote(note.path, { line: held.value.line })
}

export async function decide(paths: string[]): Promise<void> {
  const { byPath } = useOutlineStore()
  await useDocumentsStore().saveAll()
  await showDialog(import('./DecideDialog.vue'), { notes: paths.flatMap((path) => byPath.get(path) ?? []) })
}

export async function copyCells(paths: string[], columns: string[], header: boolean): Promise<void> {
  const projectId = useProjectsStore().readyId
  const cells = projectId && (await call(projectId, 'tableText', { paths, columns, separator: '\t', header }))
  if (cells && succeeded(cells) && succeeded(await bridge.copyText(cells.value.text)))
    showToast(header ? t('copiedRows', { n: paths.length }) : t('copiedCell'))
}

export async function exportCsv(name: string, paths: string[], columns: string[]): Promise<void> {
  const projectId = useProjectsStore().readyId
  // Where the comma is the decimal sign, Excel expects a semicolon between cells.
  const separator = currentLanguage() === 'ru' ? ';' : ','
  const cells = projectId && (await call(projectId, 'tableText', { paths, columns, separator }))
  if (!cells || !succeeded(cells)) return
  const saved = await bridge.saveFile({ name: `${name}.csv`, content: cells.value.text })
  if (succeeded(saved) && saved.value) showToast(t('exported', { file: saved.value }), { tone: 'success' })
}
