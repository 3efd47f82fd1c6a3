import { buildIndexOnce } from '../../../engine/hooks/cold-index'
import type { Context } from '../../define'

export async function hookIndex({ project }: Context): Promise<{ built: boolean }> {
  return { built: await buildIndexOnce(project) }
}
