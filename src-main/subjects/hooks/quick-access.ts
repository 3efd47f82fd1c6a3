import { setImmediate as nextTurn } from 'node:timers/promises'
import { DEFAULT_VAULT_FOLDER, type ProjectLayout } from '../../notes/layout'
import { recoverInterruptedChange } from '../../project/changes/recover'
import type { JsonCache } from '../../project/index/json-cache'
import type { ProjectLocation, ProjectPlace } from '../../project/locate'
import type { Project } from '../../project/project'
import { filesCoveredBy } from '../checks/held-rule'
import { withinTime } from '../checks/time-limit'
import type { Context } from '../define'
import type { Doubt, RuleAccess, RulesInForce } from './access'
import type { HookAnswer } from './answer'
import { digestCache, holdsAtAGlance, holdsInFull, scanWithFolders, type Digest, type Scan } from './digest'

/** Up to this many files and folders, a look at all of them costs too little to leave any doubt. */
const FEW_FILES = 1000

export interface Clock {
  msLeft(): number
  /** Called before work that nothing else bounds. */
  watch(): void
}

/** Answers from the digest while it holds, and otherwise compiles a new one. For one run of one hook. */
export class QuickAccess implements RuleAccess {
  readonly project: ProjectPlace
  private readonly cache: JsonCache<Digest>
  private digest: Digest | undefined
  private opened: Project | undefined

  constructor(
    private readonly location: ProjectLocation,
    private readonly layout: ProjectLayout,
    readonly now: Date,
    private readonly clock: Clock,
  ) {
    this.project = { root: location.root, vaultFolder: layout.vault ?? DEFAULT_VAULT_FOLDER }
    this.cache = digestCache(location)
  }

  async rules(doubt: Doubt): Promise<RulesInForce | undefined> {
    await recoverInterruptedChange(this.project.root)
    const { digest: held, scan } = this.unlessOutdated(doubt)
    const digest = (this.digest = held ?? (await this.compile(scan)))
    if (!digest) return undefined
    const checked = digest.checked.map((rule) => ({ ...rule, covers: filesCoveredBy(rule.passage) }))
    return { checked, language: digest.language, digest }
  }

  async withEngine(answer: (context: Context) => Promise<HookAnswer>): Promise<HookAnswer> {
    const { projectOfHook, restOn, unlessCold } = await import('./digest-engine')
    // The deadline's timer gets its turn.
    await nextTurn()
    if (!this.opened) {
      this.opened = projectOfHook(this.location)
      if (!this.digest || !restOn(this.opened, this.digest)) {
        this.distrust()
        this.clock.watch()
      }
    }
    const project = this.opened
    return unlessCold(project, () => answer({ project, now: this.now, actor: { kind: 'agent' } }))
  }

  distrust(): void {
    this.cache.remove()
  }

  /** With the scan that it took to tell, if any. */
  unlessOutdated(doubt: Doubt): { digest?: Digest; scan?: Scan } {
    const { root } = this.project
    const digest = this.cache.read()
    if (!digest) return {}
    let found: { digest?: Digest; scan?: Scan } = {}
    if (holdsAtAGlance(root, this.layout, digest)) {
      const isSmall = (digest.sum?.[0] ?? 0) + digest.sources.folderCount <= FEW_FILES
      if (doubt === 'none' || (doubt === 'slight' && !isSmall)) return { digest }
      const look = (): typeof found => {
        const scan = scanWithFolders(root, this.layout)
        return holdsInFull(root, scan, digest) ? { digest } : { scan }
      }
      found = withinTime(this.clock.msLeft(), look) ?? {}
    }
    // At once, since this hook may not live to compile another.
    if (!found.digest) this.distrust()
    return found
  }

  private async compile(earlier: Scan | undefined): Promise<Digest | undefined> {
    this.clock.watch()
    const [{ projectOfHook, withWarmIndex }, { compileDigest }] = await Promise.all([
      import('./digest-engine'),
      import('./compile-digest'),
    ])
    const project = (this.opened = projectOfHook(this.location))
    const scan = earlier ?? scanWithFolders(project.root, this.layout)
    project.startFrom(scan.files)
    const digest = await withWarmIndex(project, () => compileDigest(project, scan))
    if (digest) this.cache.write(digest)
    return digest
  }
}
