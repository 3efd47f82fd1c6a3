import type { ClientId } from '../../clients/clients'
import type { Project } from '../../project/project'
import { bundle, type BundleRequest } from '../bundle/bundle'
import type { Delivery } from './session'

type Wanted = Partial<Pick<BundleRequest, 'task' | 'files' | 'delivered' | 'matchesOnly' | 'rulesAndIndex'>>

/** A bundle within `budget` bytes. A title in its index does not count as delivered. */
export async function notesFor(project: Project, client: ClientId, budget: number, wanted: Wanted): Promise<Delivery> {
  const nothing = { task: '', files: [], pin: [], drop: [], delivered: [], matchesOnly: false }
  const request = { ...nothing, ...wanted, client, budget }
  const { text, included } = await bundle({ project }, { ...request, unit: 'bytes', format: 'md' })
  const ids = included.filter(({ form }) => form !== 'title').map(({ id }) => id)
  return { text, keys: ids, delivered: ids }
}
