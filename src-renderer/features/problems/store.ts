import { refThrottled } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import type { LintIssue } from '../../../src-main/notes/issue'
import type { FocusClaim } from '../../app/focus-claim'
import { useOperation } from '../../app/use-operation'
import { useDocumentsStore } from '../../app/documents/store'
import { useProjectsStore } from '../../app/projects/store'

const TYPING_MS = 200

/** The active project's problems. For the document being edited, they come from its unsaved text and not from its file. */
export const useProblemsStore = defineStore('problems', () => {
  const documents = useDocumentsStore()
  const saved = useOperation('lint', () => ({}))
  // Asked after lint, which would otherwise wait while git's history is searched.
  const { data: inSources } = useOperation('sourceProblems', () => (saved.last.value ? {} : undefined))
  const onDisk = computed(() => saved.data.value && [...saved.data.value.issues, ...(inSources.value?.issues ?? [])])

  /** The edited document stands in for its file until lint has seen the save, or a mended problem would flicker back. */
  const edited = shallowRef<typeof documents.active>()
  watch([() => documents.active, () => documents.active?.dirty, onDisk], ([document, dirty, answer], [, , before]) => {
    if (dirty) edited.value = document
    else if (document !== edited.value || answer !== before) edited.value = undefined
  })
  const typed = refThrottled(
    computed(() => edited.value && { key: edited.value.key, path: edited.value.path, text: edited.value.text }),
    TYPING_MS,
  )
  const checked = useOperation('checkNote', () => (typed.value?.key === edited.value?.key ? typed.value : undefined))
  const unsaved = shallowRef<{ path: string; issues: LintIssue[] }>()
  watch(edited, () => (unsaved.value = undefined))
  watch(
    checked.data,
    (answer) => (unsaved.value = answer && edited.value && { path: edited.value.path, issues: answer.issues }),
  )

  const issues = computed(() => {
    const [all, open] = [onDisk.value, unsaved.value]
    return all && open ? [...all.filter(({ file }) => file !== open.path), ...open.issues] : all
  })
  const focusClaim = shallowRef<FocusClaim>()

  const projects = useProjectsStore()
  /** All projects share one engine, so counts for badges wait until the first project in sight has been linted. */
  const badgesHaveTurn = ref(false)
  watch(
    () => (projects.loaded && !projects.readyId) || !!saved.data.value || !!saved.error.value,
    (isIdle) => (badgesHaveTurn.value ||= isIdle),
    { immediate: true },
  )

  return { issues, inSources, error: saved.error, refresh: saved.refresh, focusClaim, badgesHaveTurn }
})
