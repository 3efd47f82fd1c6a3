import { useLocalStorage } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed } from 'vue'
import { z } from 'zod'
import { isSameValue } from '../../../src-main/base/text/same-value'
import { termsInput } from '../../../src-main/subjects/rules/terms-input'
import { useProjectsStore } from '../../app/projects/store'

/** `seen` is what the edit began from. */
const draftSchema = z.object({ terms: termsInput(), seen: termsInput() })
type Draft = z.output<typeof draftSchema>
/** Storage may hold anything. */
const storedDrafts = z.array(z.tuple([z.string(), draftSchema])).catch([])

/** Each project's unsaved triggers and checks, which outlive the window. */
export const useDraftsStore = defineStore('rule-drafts', () => {
  const projects = useProjectsStore()
  const stored = useLocalStorage<unknown[]>(() => `pk.rule-drafts.${projects.active?.folder ?? ''}`, [], {
    writeDefaults: false,
    flush: 'sync',
    shallow: true,
  })
  const drafts = computed(() => new Map(storedDrafts.parse(stored.value)))
  const others = (id: string): unknown[] => [...drafts.value].filter(([other]) => other !== id)

  function keep(id: string, draft: Draft): void {
    stored.value = isSameValue(draft.terms, draft.seen) ? others(id) : [...others(id), [id, draft]]
  }

  return {
    draftOf: (id: string): Draft | undefined => drafts.value.get(id),
    keep,
    discard: (id: string): void => void (stored.value = others(id)),
  }
})
