import { unlessRefused } from '../../base/errors'
import type { Project } from '../../project/project'
import { vaultSettings } from '../../project/vault-settings'
import { checkedRules } from '../checks/checked-rules'
import type { Context } from '../define'
import type { RuleAccess, RulesInForce } from './access'
import type { HookAnswer } from './answer'
import { unlessCold, withWarmIndex } from './cold-index'
import { digestCache } from './digest'

export async function rulesInForce(project: Project): Promise<Omit<RulesInForce, 'digest'>> {
  const { rules } = await checkedRules(project)
  return { checked: rules, language: unlessRefused(() => vaultSettings(project))?.language }
}

/** A hook as an operation, for a caller that has the engine loaded already. It uses no digest. */
export function withFullAccess<Input>(
  hook: (access: RuleAccess, input: Input) => Promise<HookAnswer>,
): (context: Context, input: Input) => Promise<HookAnswer> {
  return (context, input) => {
    const { project, now } = context
    const access: RuleAccess = {
      project,
      now,
      rules: () => withWarmIndex(project, () => rulesInForce(project)),
      withEngine: (answer) => unlessCold(project, () => answer(context)),
      distrust: () => digestCache(project).remove(),
    }
    return hook(access, input)
  }
}
