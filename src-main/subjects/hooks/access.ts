import type { ProjectPlace } from '../../project/locate'
import type { HeldRule } from '../checks/held-rule'
import type { Context } from '../define'
import type { HookAnswer } from './answer'
import type { Digest } from './digest'

/**
 * What speaks for a change to the rules that only a look at every file would find. After a command it is `slight` if
 * git lists no such change, which leaves the files that git ignores.
 */
export type Doubt = 'none' | 'slight' | 'real'

export interface RulesInForce {
  checked: HeldRule[]
  language?: string
  /** Without one, only the engine can tell what an action fires. */
  digest?: Digest
}

/** How the frequent hooks reach a project's rules: through the digest, or from the files each time. */
export interface RuleAccess {
  readonly project: ProjectPlace
  readonly now: Date
  /** Undefined when the index is cold. */
  rules(doubt: Doubt): Promise<RulesInForce | undefined>
  /** Loads the engine, with the rules as `rules` found them. */
  withEngine(answer: (context: Context) => Promise<HookAnswer>): Promise<HookAnswer>
  /** Has the next hook look at every file. */
  distrust(): void
}
