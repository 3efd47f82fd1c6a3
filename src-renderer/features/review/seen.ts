import { defineStore } from 'pinia'
import { shallowReactive } from 'vue'
import { changedSinceShown, type ReviewAction, type Revision } from '../../../src-main/subjects/review/review-action'
import type { Entry } from './entries'

/** An entry as it was when the user first opened or ticked it. */
interface Look {
  shown: Revision[]
  /** Each text that was on screen, by name. */
  texts: Map<string, string>
}

/**
 * What the user has seen of each entry. The inbox follows the files, but a decision names the first look until the user
 * has acknowledged a change: a key that was already on its way must not decide on what has only just appeared.
 */
export const useSeenStore = defineStore('review-seen', () => {
  const looks = shallowReactive(new Map<string, Look>())
  const shownOf = ({ key, item }: Entry): Revision[] => looks.get(key)?.shown ?? item.shown ?? []

  return {
    lookAt(entry: Entry): void {
      if (!looks.has(entry.key)) looks.set(entry.key, { shown: shownOf(entry), texts: shallowReactive(new Map()) })
    },
    forget: ({ key }: Entry): void => void looks.delete(key),
    textsOf: ({ key }: Entry): Look['texts'] | undefined => looks.get(key)?.texts,
    changesIn: (entry: Entry): string[] => changedSinceShown(shownOf(entry), entry.item.shown ?? []),
    asSeen: (entry: Entry, decision: ReviewAction): ReviewAction => ({ ...decision, shown: shownOf(entry) }),
  }
})
