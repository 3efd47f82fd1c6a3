import type { Context } from '../define'
import { whyPath, type Why, type WhyRequest } from './why'

export function why({ project }: Context, input: WhyRequest): Promise<Why> {
  return whyPath(project, input)
}
