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

  /** The edited document stands in for its file until lint has seen the save, or a mended problem would flicker back. */
  const edited = shallowRef<typeof documents.active>()
  watch(
    [() => documents.active, () => documents.active?.dirty, saved.data],
    ([document, dirty, answer], [, , before]) => {
      if (dirty) edited.value = document
      else if (document !== edited.value || answer !== before) edited.value = undefined
    },
  )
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
    const [onDisk, open] = [saved.data.value?.issues, unsaved.value]
    return onDisk && open ? [...onDisk.filter(({ file }) => file !== open.path), ...open.issues] : onDisk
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

  return { issues, error: saved.error, refresh: saved.refresh, focusClaim, badgesHaveTurn }
})
