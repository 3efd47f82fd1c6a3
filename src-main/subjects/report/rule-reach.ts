import type { Context } from '../define'
import { idOf } from '../rules/rule'
import { termsOfRule } from '../rules/rule-terms'
import { pastWork, testOn, type PastWork } from './past-work'
import { listedRules } from './rule-list'

export interface Reach {
  fired: number
  tried: number
}

export interface RuleReach extends Pick<PastWork, 'basis'> {
  /** Only the rules that an edit can fire. */
  rules: (Reach & { id: string })[]
}

/** Apart from the list, because reading the history can take seconds. */
export async function ruleReach({ project }: Context): Promise<RuleReach> {
  const rules = (await listedRules(project))
    .map((rule) => ({ rule, triggers: termsOfRule(rule) }))
    .filter(({ triggers }) => !triggers.always && !triggers.skip)
  const past = await pastWork(project)
  const tests = await testOn(project, past, rules)
  return {
    basis: past.basis,
    rules: rules.flatMap(({ rule }, n) => {
      const tested = tests[n]
      return tested?.tried ? [{ id: idOf(rule), fired: tested.commits.length, tried: tested.tried }] : []
    }),
  }
}
