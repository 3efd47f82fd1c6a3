import { createEventHook, useEventListener } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, shallowReactive, watch } from 'vue'
import { inBrowser, onStudioEvent } from '../bridge'
import { useNavigationStore } from '../navigation'
import { useProjectsStore } from '../projects/store'
import { allDrafts } from './drafts'
import { OpenDocument } from './open-document'

/** The files being edited, in every project. To change a note: `documents.open(path)?.edit(newText)`, once `loaded`. */
export const useDocumentsStore = defineStore('documents', () => {
  const projects = useProjectsStore()
  const navigation = useNavigationStore()
  const all = shallowReactive(new Set<OpenDocument>())
  const moved = createEventHook<{ projectId: string; root: string; from: string; to: string }>()

  function find(path: string | undefined, projectId = projects.readyId): OpenDocument | undefined {
    return [...all].find((document) => document.projectId === projectId && document.path === path)
  }

  function close(document: OpenDocument): void {
    document.close()
    all.delete(document)
  }

  function mayMove({ projectId, root, path }: OpenDocument, to: string): boolean {
    const occupant = find(to, projectId)
    if (occupant?.dirty) return false
    if (occupant) close(occupant)
    void moved.trigger({ projectId, root, from: path, to })
    return true
  }

  /** The document of a file in the active project, with or without a tab. A new one starts loading. */
  function open(path: string): OpenDocument | undefined {
    const existing = find(path)
    if (existing || !projects.readyId || !projects.active) return existing
    const document = shallowReactive(new OpenDocument(projects.readyId, projects.active.root, path, mayMove))
    all.add(document)
    void document.refresh()
    return document
  }

  /** Await this before an operation that reads or changes notes on disk. */
  async function saveAll(): Promise<void> {
    await Promise.all([...all].map((document) => document.save()))
  }

  async function recoverDrafts(): Promise<void> {
    // A document that cannot reach its draft says so itself.
    const drafts = await allDrafts().catch(() => [])
    for (const { root, path } of drafts) if (root === projects.active?.root) open(path)
  }

  watch(() => projects.readyId, recoverDrafts, { immediate: true })
  onStudioEvent('changed', ({ projectId, paths }) => {
    for (const document of all) {
      const affected = paths.length === 0 || paths.includes(document.path) || document.deleted || document.readFailure
      if (document.projectId === projectId && affected) void document.refresh()
    }
  })
  // A project that was closed or lost has not been watched meanwhile.
  onStudioEvent('projects', () => all.forEach((document) => void document.refresh()))
  useEventListener(window, ['blur', 'beforeunload'], () => void saveAll())
  // A closing tab may drop its last request, so the browser asks first.
  useEventListener(window, 'beforeunload', (event) => {
    if (inBrowser && [...all].some(({ dirty }) => dirty)) event.preventDefault()
  })

  return {
    all: computed(() => [...all]),
    /** The document in the editor's focused tab. */
    active: computed(() => find(navigation.note?.path)),
    find,
    open,
    close,
    saveAll,
    onMoved: moved.on,
  }
})
