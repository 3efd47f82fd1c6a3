import type { Passage } from '../rules/rulebook'
import { asRule } from '../rules/show-passages'
import type { Content } from './candidate'

/** A passage has no shorter form: it is in whole, or not at all. */
export function passageContent(found: Passage): Content {
  const { id, title, summary, passage } = asRule(found)
  return { id, type: 'rule', title, labels: [], summary, full: summary, evidence: [], passage }
}
