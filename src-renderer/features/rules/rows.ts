import type { ListedRule, RuleList } from '../../../src-main/subjects/report/rule-list'
import type { Reach, RuleReach } from '../../../src-main/subjects/report/rule-reach'
import { TRIGGER_LISTS } from '../../../src-main/subjects/rules/triggers'
import { fold } from '../../app/palette/rank'

export interface Row extends ListedRule {
  place: string
  reach: Reach | undefined
  neverFires: boolean
  /** Folded, for the search field. */
  words: string
}

export const FILTERS = {
  all: (row) => row.standing !== 'skipped',
  never: (row) => row.neverFires,
  untriggered: (row) => row.standing === 'untriggered',
  enforced: ({ terms }) => terms.strong || terms.checks.length > 0,
  advised: (row) => row.suggestion !== null,
  skipped: (row) => row.standing === 'skipped',
} satisfies Record<string, (row: Row) => boolean>
export type Filter = keyof typeof FILTERS

/** The columns of figures. A rule that has none comes last in either direction. */
export const COLUMNS = {
  reach: ({ reach }) => reach && reach.fired / reach.tried,
  shown: ({ figures }) => figures?.shown,
  refused: ({ figures }) => figures?.refused,
  broken: ({ figures }) => figures?.broken,
  tokens: ({ figures }) => figures?.tokens,
} satisfies Record<string, (row: Row) => number | undefined>
export type Column = keyof typeof COLUMNS

/** Without one, rules stand as they are written. */
export interface Order {
  column: Column
  descending: boolean
}

export function rowsOf({ rules, sessions }: RuleList, reach: RuleReach | undefined): Row[] {
  const reachOf = new Map(reach?.rules.map((one) => [one.id, one]))
  return rules.map((rule) => {
    const { id, title, above, path, line, terms } = rule
    const place = line === null ? path : `${path}:${line}`
    const words = fold([id, title, place, ...above, ...TRIGGER_LISTS.flatMap((kind) => terms[kind])].join('\n'))
    const own = reachOf.get(id)
    return { ...rule, place, words, reach: own, neverFires: !!reach && neverFires(rule, own, sessions) }
  })
}

/** Commits say nothing of commands, so a rule that has some is judged only once there are sessions to go by. */
function neverFires({ standing, terms, figures }: ListedRule, reach: Reach | undefined, sessions: number): boolean {
  if (standing !== 'triggered' || terms.always || figures?.neverFired === false || reach?.fired) return false
  if (reach && terms.commands.length === 0) return true
  // A check that never fires is a rule that everyone keeps.
  return sessions > 0 && terms.checks.length === 0
}

export function searched(rows: Row[], query: string): Row[] {
  const wanted = fold(query).split(/\s+/)
  return rows.filter(({ words }) => wanted.every((word) => words.includes(word)))
}

export function ordered(rows: Row[], order: Order | undefined): Row[] {
  if (!order) return rows
  const rank = (row: Row): number => {
    const value = COLUMNS[order.column](row)
    return value === undefined ? Number.MAX_VALUE : order.descending ? -value : value
  }
  return rows.toSorted((a, b) => rank(a) - rank(b))
}
