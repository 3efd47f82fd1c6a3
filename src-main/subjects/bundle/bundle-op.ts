import type { Context } from '../define'
import { buildBundle, type Bundle, type BundleRequest } from './bundle'

export function bundle({ project }: Context, request: BundleRequest): Promise<Bundle> {
  return buildBundle(project, request)
}
