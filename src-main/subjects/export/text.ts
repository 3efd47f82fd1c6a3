import { count, paragraphs, section } from '../../base/text/words'
import { CLIENTS } from '../../clients/clients'
import type { ExportReport } from './export'

/** `stale` is given for a check. */
export function describeExport({
  clients,
  files,
  skipped,
  warnings,
  stale,
}: ExportReport & { stale?: boolean }): string {
  const changed = files.filter(({ action }) => action !== 'unchanged' && action !== 'left')
  const left = files.filter(({ action }) => action === 'left')
  const notes = new Set(files.flatMap((file) => (file.action === 'left' ? [] : file.notes))).size
  const names = clients.map((client) => CLIENTS[client].name).join(', ')
  const heading = stale ? 'The export is stale. "pk export" would:' : `Export${names && ` for ${names}`}:`
  const nothing =
    clients.length === 0 ? 'There is no export to remove.' : `There is no approved note that ${names} would lack.`
  const settled = files.length === 0 ? nothing : `The export is up to date: ${count(notes, 'note')} for ${names}.`
  return paragraphs(
    changed.length + left.length === 0 && settled,
    section(
      heading,
      changed.map(({ action, path }) => `${action} ${path}`),
    ),
    section(
      'Left as they are:',
      left.map(({ path, reason }) => `${path}: ${reason ?? ''}`),
    ),
    section(
      'Not exported:',
      skipped.map(({ id, reason }) => `${id}: ${reason}`),
    ),
    section('Warnings:', warnings),
  )
}
