import { PkError } from '../../base/errors'
import { removeEmptiedFolders } from '../../base/files/empty-folders'
import { compareText, unique } from '../../base/text/order'
import { CLIENT_IDS, isClientId, type ClientId } from '../../clients/clients'
import { Draft } from '../../project/changes/draft'
import { connections } from '../connect/connections'
import type { Context, Planned, WriteContext } from '../define'
import { entriesOf, type Skipped } from './entries'
import { existingExports } from './existing'
import { placeEntries } from './place'
import { warningsFor } from './warnings'
import { writeFile, type ExportedFile } from './write-files'

export interface ExportReport {
  clients: ClientId[]
  files: ExportedFile[]
  /** Approved notes that were not exported. */
  skipped: Skipped[]
  warnings: string[]
}

interface ExportInput {
  clients: ClientId[]
  remove?: boolean
}

export async function exportNotes(context: WriteContext, input: ExportInput): Promise<Planned<ExportReport>> {
  const result = await planExport(context, input)
  const removed = result.files.filter(({ action }) => action === 'remove').map(({ path }) => path)
  return {
    result,
    change: context.draft.finish(input.remove ? 'Remove exported rules' : 'Export rules'),
    afterwards: () => Promise.resolve(removeEmptiedFolders(context.project.root, removed)),
  }
}

export async function checkExport(context: Context, input: ExportInput): Promise<ExportReport & { stale: boolean }> {
  const report = await planExport({ ...context, draft: new Draft(context.project.root) }, input)
  return { ...report, stale: report.files.some(({ action }) => action !== 'unchanged') }
}

async function planExport(context: WriteContext, input: ExportInput): Promise<ExportReport> {
  const { project, draft } = context
  const { root } = project
  const existing = existingExports(root)
  const clients = await clientsFor(context, input, unique([...existing.values()].flatMap((one) => one.clients)))
  const { entries, skipped } = clients.length > 0 ? await entriesOf(project) : { entries: [], skipped: [] }

  const targets = new Map(placeEntries(root, clients, entries).map((target) => [target.path, target]))
  const paths = unique([...targets.keys(), ...existing.keys()]).sort(compareText)
  const files = paths.map((path) => writeFile(draft, path, targets.get(path), existing.get(path)))
  const written = files.flatMap(({ path, action }) => (action === 'left' ? [] : (targets.get(path) ?? [])))
  const warnings = await Promise.all(clients.map((client) => warningsFor(root, draft, client, written)))
  return { clients, files, skipped, warnings: warnings.flat() }
}

/** Clients read one another's files, so those of earlier exports are always planned too. */
async function clientsFor(context: Context, { clients, remove }: ExportInput, before: ClientId[]): Promise<ClientId[]> {
  if (remove) return CLIENT_IDS.filter((id) => clients.length > 0 && before.includes(id) && !clients.includes(id))
  const named = clients.length > 0 ? clients : await connectedClients(context)
  const all = CLIENT_IDS.filter((id) => named.includes(id) || before.includes(id))
  if (all.length > 0) return all
  const message = `No client is connected or has an export. Name one or more of ${CLIENT_IDS.join(', ')}: pk export claude`
  throw new PkError('usage', message)
}

async function connectedClients(context: Context): Promise<ClientId[]> {
  const found = (await connections(context)).connections
  return found.flatMap(({ target, state }) =>
    isClientId(target) && ['connected', 'partial'].includes(state) ? target : [],
  )
}
