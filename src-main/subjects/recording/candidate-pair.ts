import { unique } from '../../base/text/order'
import { queryTerms } from '../retrieval/query'
import type { NewNoteInput } from './input'

const MAX_KEYWORDS = 8
const MAX_EVIDENCE = 10
/** Low enough that any option a person has scored comes first. */
const UNTRIED = { consistency: 7, efficiency: 7, maintainability: 8, extensibility: 7, risk: 7 }

export interface PairSource {
  title: string
  summary: string
  /** Where the keywords come from. */
  text: string
  files: string[]
}

function titlesFor(title: string): [practice: string, option: string] {
  if (/\p{sc=Han}/u.test(title)) return [`${title} 实践`, `${title} 候选方案`]
  return [title, `${title} (${/\p{sc=Cyrillic}/u.test(title) ? 'вариант' : 'candidate'})`]
}

/** A practice and its first option, for work that no note covers. They name each other by title. */
export function candidatePair({ title, summary, text, files }: PairSource): NewNoteInput[] {
  const [practice, option] = titlesFor(title)
  const lower = text.toLowerCase()
  const words = queryTerms(text).filter(({ guess, weight }) => !guess && weight > 0.5)
  const keywords = unique(words.map(({ word }) => word))
    .filter((word) => lower.includes(word))
    .sort((a, b) => lower.indexOf(a) - lower.indexOf(b))
    .slice(0, MAX_KEYWORDS)
  const shared = { summary, keywords, source_evidence: files.slice(0, MAX_EVIDENCE) }
  const base_score = Object.values(UNTRIED).reduce((sum, part) => sum + part)
  return [
    { type: 'practice', title: practice, option_ids: [option], ...shared },
    { type: 'option', title: option, practice, base_score, score_breakdown: UNTRIED, ...shared },
  ]
}
