import { PkError } from '../../base/errors'
import { unique } from '../../base/text/order'
import { checkableFiles } from '../checks/prepare'
import { readEntry } from '../curate/entry'
import type { Planned, WriteContext } from '../define'
import { rulebookOf } from '../rules/rulebook'
import { noTriggers, TRIGGER_LISTS } from '../rules/triggers'
import { schemaWarnings } from '../schemas/violations'
import { backtestRule, type RuleBacktest } from './backtest-rule'
import { withTriggersOfChecks } from './check-triggers'
import { proveChecks } from './examples'
import { findRelatives, ruleNamed, sharpening, type KnownRule } from './known-rules'
import type { RememberInput } from './operations'
import { planRuleNote, type NewRule } from './rule-note'

export interface Remembered {
  /** Of the new note, or of the rule that already says this. */
  id: string
  /** The last two write nothing. */
  outcome: 'approved' | 'proposed' | 'conflict' | 'already-said' | 'rejected-before'
  path: string | null
  strong: boolean
  /** The rule that says the same, also when `anyway` wrote another. */
  existing: KnownRule | null
  /** The input for `curate` that gives the existing rule these triggers too. */
  sharpen: { entries: object[] } | null
  conflicts: KnownRule[]
  similar: KnownRule | null
  backtest: RuleBacktest
  warnings: string[]
}

const asList = (value: string | string[] = []): string[] => [value].flat()

export async function remember(context: WriteContext, input: RememberInput): Promise<Planned<Remembered>> {
  const { project, draft, actor } = context
  const [given, files, rulebook] = await Promise.all([
    readRule(input),
    checkableFiles(project, 'fresh'),
    rulebookOf(project),
  ])
  const proof = await proveChecks(given, files, actor)
  const rule = withTriggersOfChecks(given, proof.matched)
  const stated = asList(input.conflictsWith).map((name) => ruleNamed(project, rulebook, name))
  const { same, opposite, similar } = findRelatives(project, rulebook, files, rule)
  const { backtest, advice } = await backtestRule(project, rule, files)
  const common = { backtest, existing: same?.rule ?? null, warnings: [...proof.warnings, ...advice] }

  if (same && !input.anyway && stated.length === 0) {
    const entry = sharpening(same, rule.triggers)
    const isLost = rule.strong || rule.checks.length > 0
    const result: Remembered = {
      ...common,
      id: same.rule.id,
      outcome: same.rule.standing === 'rejected' ? 'rejected-before' : 'already-said',
      path: null,
      strong: false,
      sharpen: entry ? { entries: [entry] } : null,
      conflicts: [],
      similar: null,
      warnings: isLost
        ? [...common.warnings, 'The "strong" or "checks" that you gave were not stored.']
        : common.warnings,
    }
    return { result, change: draft.finish('Remember nothing new') }
  }

  const conflicts = [...new Map([...stated, ...opposite].map((one) => [one.id, one])).values()]
  const { id, path, isApproved } = await planRuleNote(context, rule, conflicts)
  const result: Remembered = {
    ...common,
    id,
    outcome: isApproved ? 'approved' : conflicts.length > 0 ? 'conflict' : 'proposed',
    path,
    strong: rule.strong,
    sharpen: null,
    conflicts,
    similar: same || conflicts.length > 0 ? null : (similar ?? null),
    warnings: [...common.warnings, ...reachOf(rule, isApproved), ...(await schemaWarnings(context))],
  }
  return { result, change: draft.finish(`Remember ${id}`) }
}

function reachOf({ triggers: { always, paths, code, commands }, checks }: NewRule, isApproved: boolean): string[] {
  if (always || paths.length + code.length + commands.length > 0 || (isApproved && checks.length > 0)) return []
  const until = checks.length > 0 ? ' until a person accepts it' : ''
  return [`It has no paths, code or commands, so only a prompt can bring it${until}.`]
}

async function readRule(input: RememberInput): Promise<NewRule> {
  const { text, why, strong = false, always = false, examples = {} } = input
  if (!/[\p{L}\p{N}]/u.test(text)) throw new PkError('invalid-input', 'text: say the rule in words.')
  const lists = Object.fromEntries(TRIGGER_LISTS.map((kind) => [kind, input[kind]]))
  const { stated } = await readEntry({ ...lists, always, checks: input.checks })
  const triggers = { ...noTriggers(), always }
  for (const kind of TRIGGER_LISTS) triggers[kind] = unique(stated[kind] ?? [])
  const filled = (texts?: string | string[]): string[] => asList(texts).filter((one) => one.trim())
  const checks = stated.checks ?? []
  return { text, why, strong, triggers, checks, examples: { bad: filled(examples.bad), good: filled(examples.good) } }
}
