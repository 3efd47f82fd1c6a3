import type { Check } from '../../notes/schema'

export const TRIGGER_LISTS = ['paths', 'code', 'commands', 'keywords', 'requests'] as const

/** When a rule matters. docs/reference/rules.md says when each kind fires. */
export type Triggers = Record<(typeof TRIGGER_LISTS)[number], string[]> & { always: boolean }

/** All that the vault keeps about a passage. */
export interface Curation extends Triggers {
  /** It is no rule, and is never volunteered. */
  skip: boolean
  /** Only on a person's word, as are `checks`. */
  strong: boolean
  checks: Check[]
  /** Who made it strong or gave it checks. */
  approved_by: string
}

export function noTriggers(): Triggers {
  return { always: false, paths: [], code: [], commands: [], keywords: [], requests: [] }
}

export function noCuration(): Curation {
  return { ...noTriggers(), skip: false, strong: false, checks: [], approved_by: '' }
}

export function hasTriggers(triggers: Triggers): boolean {
  return triggers.always || TRIGGER_LISTS.some((kind) => triggers[kind].length > 0)
}

export function isEnforced({ strong, checks }: Curation): boolean {
  return strong || checks.length > 0
}

/** Whether someone has said when the passage matters, or that it never does. */
export function isCurated(curation: Curation): boolean {
  return curation.skip || hasTriggers(curation) || isEnforced(curation)
}
