import { defineStore } from 'pinia'
import { shallowReactive } from 'vue'
import { isSameValue } from '../../../src-main/base/text/same-value'
import type { RuleTerms } from '../../../src-main/subjects/rules/rule-terms'
import { useProjectsStore } from '../../app/projects/store'

interface Draft {
  terms: RuleTerms
  /** What the edit began from. */
  seen: RuleTerms
}

/** Unsaved triggers and checks, which stay while the user looks at other rules, views and projects. */
export const useDraftsStore = defineStore('rule-drafts', () => {
  const projects = useProjectsStore()
  const drafts = shallowReactive(new Map<string, Draft>())
  const keyOf = (id: string): string => `${projects.activeId ?? ''} ${id}`
  const draftOf = (id: string): Draft | undefined => drafts.get(keyOf(id))

  function keep(id: string, draft: Draft): void {
    if (isSameValue(draft.terms, draft.seen)) drafts.delete(keyOf(id))
    else drafts.set(keyOf(id), draft)
  }

  return { draftOf, keep, discard: (id: string): void => void drafts.delete(keyOf(id)) }
})
