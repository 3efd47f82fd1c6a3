import type { Context } from '../define'
import { reviewProject, type Review } from './review'

export function review({ project }: Context, { since }: { since?: string }): Promise<Review> {
  return reviewProject(project, since)
}
