import type { Context } from '../define'
import { buildIndexOnce } from './cold-index'

export async function hookIndex({ project }: Context): Promise<{ built: boolean }> {
  return { built: await buildIndexOnce(project) }
}
