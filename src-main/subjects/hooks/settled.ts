import { shortHash } from '../../base/text/hash'
import { JsonCache } from '../../project/index/json-cache'
import type { Hits } from '../rules/may-fire'
import type { Digest } from './digest'
import type { HookSession } from './session'

interface Learnt {
  /** The agent, and the digest that this holds for. */
  context: string
  /** It holds for as long as the agent still has these. */
  given: string[]
  /** The passages that its client loads whatever the file. */
  loaded: string[]
  actions: string[]
}

const MOST_CONTEXTS = 8
const MOST_ACTIONS = 500

/**
 * Tells whether an action whose triggers fit can still bring its agent anything. Most cannot, since a rule comes once.
 * Where the rules' ids do not show that, it goes by what the engine answered for the same action before.
 */
export class Settled {
  private readonly cache: JsonCache<Learnt[]>
  private readonly context: string

  /** `opened` are the files for which the client may have loaded more rules. */
  constructor(
    root: string,
    digest: Digest,
    private readonly session: HookSession,
    private readonly found: Hits,
    private readonly opened: string[],
  ) {
    const { client, inVsCode, subagent, subagentType } = session.call
    this.context = JSON.stringify([digest.id, session.id, client, inVsCode, subagent, subagentType])
    this.cache = new JsonCache(root, 'settled')
  }

  get isSo(): boolean {
    if (this.session.waiting.length > 0) return false
    const open = this.openHits()
    const learnt = open.length > 0 ? this.learnt() : undefined
    const isLoaded = ({ rules, isPointed }: Hits['hits'][number]): boolean =>
      !isPointed && !!rules?.every((id) => learnt?.loaded.includes(id))
    return open.every(isLoaded) || !!learnt?.actions.includes(this.action())
  }

  /** Once the engine's answer to this action has been delivered. */
  learn(loadedPassages: () => string[]): void {
    const { session, context } = this
    if (session.unsaved || session.waiting.length > 0 || this.openHits().length === 0) return
    const { loaded: known = [], actions = [] } = this.learnt() ?? {}
    // Finding them reads the client's instruction files.
    const mayBeLoaded = this.openHits().some(({ rules, isPointed }) => rules && !isPointed)
    const loaded = known.length === 0 && mayBeLoaded ? loadedPassages() : known
    const own = { context, given: session.given, loaded, actions: [...actions, this.action()].slice(-MOST_ACTIONS) }
    const others = this.cache.read()?.filter((one) => one.context !== context) ?? []
    this.cache.write([...others, own].slice(-MOST_CONTEXTS))
  }

  private openHits(): Hits['hits'] {
    const given = new Set(this.session.given)
    return this.found.hits.filter(({ rules }) => !rules?.every((id) => given.has(id)))
  }

  private learnt(): Learnt | undefined {
    const given = new Set(this.session.given)
    return this.cache.read()?.find((one) => one.context === this.context && one.given.every((key) => given.has(key)))
  }

  private action(): string {
    return shortHash(JSON.stringify([this.found.signature, this.opened]))
  }
}
