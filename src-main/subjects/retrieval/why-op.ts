import { whyPath, type Why, type WhyRequest } from '../../../engine/retrieval/why'
import type { Context } from '../../define'

export function why({ project }: Context, input: WhyRequest): Promise<Why> {
  return whyPath(project, input)
}
