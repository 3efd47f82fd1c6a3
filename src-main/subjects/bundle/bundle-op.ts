import { buildBundle, type Bundle, type BundleRequest } from '../../../engine/bundle/bundle'
import type { Context } from '../../define'

export function bundle({ project }: Context, request: BundleRequest): Promise<Bundle> {
  return buildBundle(project, request)
}
