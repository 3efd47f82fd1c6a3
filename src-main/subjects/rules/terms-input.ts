import { z } from 'zod'
import { checkSchema } from '../../notes/schema'
import type { RuleTerms } from './rule-terms'

export function termsInput(): z.ZodType<RuleTerms, RuleTerms> {
  const [list, flag] = [z.array(z.string()), z.boolean()]
  const triggers = { always: flag, paths: list, code: list, commands: list, keywords: list, requests: list }
  return z.object({ ...triggers, skip: flag, strong: flag, checks: z.array(checkSchema) })
}
