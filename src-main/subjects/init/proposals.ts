import { LANGUAGES, type Language } from '../../base/language'
import { unique } from '../../base/text/order'
import { writeSections } from '../../notes/authoring/compose'
import type { Fields } from '../../notes/front-matter/serialize'
import type { FiledType, Maturity } from '../../notes/layout'
import { SCORE_PARTS } from '../../notes/schema'
import type { LibraryOption, LibraryPractice } from './detectors'

const MAX_EVIDENCE = 5

export interface Proposal {
  fields: Fields & { id: string; type: FiledType; maturity: Maturity }
  body: string
  /** For the profile's `preferred_options`. */
  adjustment?: number
}

export interface Circumstances {
  language: Language
  /** The files that show each option and context, best first. */
  evidence: ReadonlyMap<string, string[]>
  mayBeStable: boolean
  /** The note that the vault already has in place of this one. */
  counterpart: (proposal: Proposal) => { id: string; usable: boolean } | undefined
}

export interface Wording {
  title: string
  summary: string
  why: string
  risks?: string
}

/** The notes that one practice of the library adds to a vault. None without evidence for an option. */
export function propose(practice: LibraryPractice, circumstances: Circumstances): Proposal[] {
  const { language, evidence, mayBeStable, counterpart } = circumstances
  const filesOf = ({ id }: { id: string }): string[] => evidence.get(id) ?? []
  const seen = practice.options.filter((option) => filesOf(option).length > 0)
  const isSettled = ({ standing }: LibraryOption): boolean => standing !== 'tolerated'
  const isNew = (proposal: Proposal): boolean => !counterpart(proposal)

  const note = (
    type: FiledType,
    source: { id: string } & Record<Language, Wording>,
    files: string[],
    settled: boolean,
    more: Fields,
  ): Proposal => {
    const { title, summary, why, risks } = source[language]
    const maturity = settled && mayBeStable ? 'stable' : 'incubating'
    const source_evidence = unique(files).slice(0, MAX_EVIDENCE)
    return {
      fields: { id: source.id, type, title, summary, status: 'active', maturity, source_evidence, ...more },
      body: writeSections([
        ['Why', why],
        ['Risks', risks],
      ]),
    }
  }
  // The other languages' words, so that a task in any of them finds the note.
  const aliases = LANGUAGES.filter((other) => other !== language).flatMap((other) => practice[other].keywords)
  const words = { keywords: practice[language].keywords, aliases }

  const sample = seen.flatMap((option) => filesOf(option).slice(0, 2))
  const parent = note('practice', practice, sample, seen.some(isSettled), words)
  const existing = counterpart(parent)
  if (existing?.usable === false) return []
  const practiceId = existing?.id ?? practice.id

  const options = seen
    .map((option) => ({
      ...note('option', option, filesOf(option), isSettled(option), {
        practice: practiceId,
        keywords: option.keywords,
        base_score: option.scores.reduce((sum, score) => sum + score),
        score_breakdown: Object.fromEntries(SCORE_PARTS.map((part, n) => [part, option.scores[n] ?? 0])),
      }),
      adjustment: option.adjustment,
    }))
    .filter(isNew)
  if (options.length === 0) return []
  const idsOf = (proposals: Proposal[]): string[] => proposals.map(({ fields }) => fields.id)
  for (const { fields } of options) fields.alternatives = idsOf(options).filter((id) => id !== fields.id)

  const { rule, context } = practice
  const preferred = seen.find(({ id, standing }) => standing === 'preferred' && idsOf(options).includes(id))
  const rules = (
    rule && preferred
      ? [note('rule', rule, filesOf(preferred), true, { ...words, applies_to: [practiceId, preferred.id] })]
      : []
  ).filter(isNew)
  if (existing) return [...options, ...rules]

  const contexts = (
    context && filesOf(context).length > 0
      ? [note('context', context, filesOf(context), true, { keywords: context.keywords })]
      : []
  ).filter(isNew)
  Object.assign(parent.fields, { option_ids: idsOf(options), rules: idsOf(rules), contexts: idsOf(contexts) })
  return [parent, ...options, ...rules, ...contexts]
}
