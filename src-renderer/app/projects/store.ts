import { defineStore } from 'pinia'
import { computed, ref, shallowRef } from 'vue'
import type { ProjectEntry, ProjectList } from '../../../src-main/studio/contract'
import { bridge, onStudioEvent } from '../bridge'
import { succeeded } from '../toasts'

/** Mirrors the host's list of open projects. */
export const useProjectsStore = defineStore('projects', () => {
  const loaded = ref(false)
  const all = shallowRef<ProjectEntry[]>([])
  const activeId = ref<string | null>(null)
  const active = computed(() => all.value.find(({ id }) => id === activeId.value))
  /** The active project's id, if operations can run on it. */
  const readyId = computed(() => (active.value?.state === 'ready' ? active.value.id : undefined))
  /** In a browser, the folders are those that `pk serve` was started on. */
  const canChoose = bridge.chooseFolders !== undefined

  function accept(list: ProjectList): void {
    all.value = list.projects
    // The host names a project only to bring it forward; otherwise the user's choice here stands.
    const candidates = [list.activeId, activeId.value, list.projects[0]?.id]
    activeId.value = candidates.find((id) => list.projects.some((project) => project.id === id)) ?? null
    loaded.value = true
  }

  function activate(id: string): void {
    activeId.value = id
    void bridge.activateProject(id).then(succeeded)
  }

  onStudioEvent('projects', accept)
  void bridge
    .listProjects()
    .then((result) => accept(succeeded(result) ? result.value : { projects: [], activeId: null }))

  return {
    loaded,
    all,
    activeId,
    active,
    readyId,
    activate,
    canChoose,
    /** Only a project that could be opened again is offered for closing. */
    canClose: ({ sample }: ProjectEntry): boolean => canChoose || sample,
    choose: (): Promise<boolean> | undefined => bridge.chooseFolders?.().then(succeeded),
    openDropped: (files: File[]): Promise<boolean> | undefined => bridge.openDropped?.(files).then(succeeded),
    openDemo: (): Promise<boolean> => bridge.openDemo().then(succeeded),
    reopen: (id: string): Promise<boolean> => bridge.reopenProject(id).then(succeeded),
    close: (id: string): Promise<boolean> => bridge.closeProject(id).then(succeeded),
  }
})
