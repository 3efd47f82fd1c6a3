import { reviewProject, type Review } from '../../../engine/governance/review'
import type { Context } from '../../define'

export function review({ project }: Context, { since }: { since?: string }): Promise<Review> {
  return reviewProject(project, since)
}
