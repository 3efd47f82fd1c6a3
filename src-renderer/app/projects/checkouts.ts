import { useEventListener } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, shallowReactive, watch } from 'vue'
import { compareText } from '../../../src-main/base/text/order'
import type { Checkout } from '../../../src-main/subjects/browsing/checkout'
import type { ProjectEntry } from '../../../src-main/studio/contract'
import { call, onStudioEvent } from '../bridge'
import { distinctInitials } from './initials'
import { distinctName, type Named } from './namesakes'
import { useProjectsStore } from './store'

/** One project, or the open worktrees of one repository. */
export interface ProjectGroup {
  key: string
  /** Only a group of worktrees has one. */
  repository?: string
  projects: ProjectEntry[]
}

/** The repository and branch of each open project. */
export const useCheckoutsStore = defineStore('checkouts', () => {
  const projects = useProjectsStore()
  /** A folder that vanishes keeps what was last known, and so its place. */
  const known = shallowReactive(new Map<string, Checkout>())
  const asking = new Set<string>()

  async function look(id: string): Promise<void> {
    if (asking.has(id)) return
    asking.add(id)
    const answer = await call(id, 'checkout', {})
    asking.delete(id)
    const found = answer.ok ? answer.value.checkout : null
    if (found && JSON.stringify(found) !== JSON.stringify(known.get(id))) known.set(id, found)
  }

  function lookAtAll(): void {
    for (const { id, state } of projects.all) if (state !== 'unavailable') void look(id)
  }

  watch(() => projects.all, lookAtAll, { immediate: true })
  // Branches are switched in another window, and that need not change a note.
  useEventListener(window, 'focus', lookAtAll)
  onStudioEvent('changed', ({ projectId }) => void look(projectId))

  function byBranch(a: ProjectEntry, b: ProjectEntry): number {
    const [one, other] = [known.get(a.id), known.get(b.id)]
    return Number(other?.isMain) - Number(one?.isMain) || compareText(one?.branch ?? '', other?.branch ?? '')
  }

  const groups = computed(() =>
    [...Map.groupBy(projects.all, ({ id }) => known.get(id)?.family ?? id).values()].map((members): ProjectGroup => {
      const key = members[0]?.id ?? ''
      if (members.length === 1) return { key, projects: members }
      return { key, repository: known.get(key)?.name, projects: members.sort(byBranch) }
    }),
  )

  /** Undefined unless another worktree of its repository is open. */
  function worktreesWith(id: string): ProjectEntry[] | undefined {
    return groups.value.find((group) => group.repository && group.projects.some((one) => one.id === id))?.projects
  }

  function worktreeOf({ id }: ProjectEntry): Checkout | undefined {
    return worktreesWith(id) && known.get(id)
  }

  function named(project: ProjectEntry): Named {
    const worktree = worktreeOf(project)
    return { name: worktree ? `${worktree.name} · ${worktree.branch}` : project.name, folder: project.folder }
  }

  /** What to call a project anywhere in the studio. No two open projects have the same. */
  function labelOf(project: ProjectEntry): string {
    return distinctName(named(project), projects.all.map(named))
  }

  /** Worktrees need only differ within their group. Their branches share a first part, as in `feature/refunds`. */
  function lettersOf({ id }: ProjectEntry): string | undefined {
    const peers = worktreesWith(id) ?? groups.value.flatMap((group) => (group.repository ? [] : group.projects))
    const names = peers.map((peer) => worktreeOf(peer)?.branch.split('/').at(-1) ?? labelOf(peer))
    return distinctInitials(names)[peers.findIndex((peer) => peer.id === id)]
  }

  return {
    groups,
    /** As on the rail. */
    ordered: computed(() => groups.value.flatMap((group) => group.projects)),
    labelOf,
    lettersOf,
  }
})
