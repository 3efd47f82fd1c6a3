import { createEventHook, promiseTimeout, useEventListener } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, shallowReactive, watch } from 'vue'
import { causeOf } from '../../../src-main/base/errors'
import { engineText } from '../../ui/engine-text/engine-text'
import { bridge, call, inBrowser, onStudioEvent } from '../bridge'
import { useNavigationStore } from '../navigation'
import { useProjectsStore } from '../projects/store'
import { showToast } from '../toasts'
import { allDrafts, dropDraft, findDraft, keepDraft, rescueDrafts } from './drafts'
import type { DocumentHost } from './host'
import { t } from './messages'
import { OpenDocument } from './open-document'

const MISSING_PATIENCE_MS = 250

function reportDraftFailure(error: unknown): undefined {
  showToast(t('draftFailed', { cause: causeOf(error) }), { tone: 'error' })
}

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
    void document.close()
    all.delete(document)
  }

  function hostOf(projectId: string, root: string): DocumentHost {
    return {
      call: (name, input) => call(projectId, name, input),
      findDraft: (path) => findDraft(root, path).catch(reportDraftFailure),
      keepDraft: (draft) => void keepDraft(draft).catch(reportDraftFailure),
      dropDraft: (path) => void dropDraft(root, path).catch(reportDraftFailure),
      waitForFile: () => promiseTimeout(MISSING_PATIENCE_MS),
      warn: (path, cause) => void showToast(t('notKept', { path, cause: engineText(cause) }), { tone: 'error' }),
      mayMove(from, to) {
        const occupant = find(to, projectId)
        if (occupant?.unsaved) return false
        if (occupant) close(occupant)
        void moved.trigger({ projectId, root, from, to })
        return true
      },
    }
  }

  /** The document of a file in the active project, with or without a tab. A new one starts loading. */
  function open(path: string): OpenDocument | undefined {
    const existing = find(path)
    if (existing || !projects.readyId || !projects.active) return existing
    const { id, root } = projects.active
    const document = shallowReactive(new OpenDocument(id, root, path, hostOf(id, root)))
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
  onStudioEvent('closing', () => void saveAll().finally(() => void bridge.readyToClose?.()))
  // A closing tab may drop its last request, so the browser asks first.
  useEventListener(window, 'beforeunload', (event) => {
    if (inBrowser && [...all].some(({ unsaved }) => unsaved)) event.preventDefault()
  })
  useEventListener(window, 'pagehide', rescueDrafts)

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
