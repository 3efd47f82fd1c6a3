import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import type { SourcePassage } from '../../../src-main/subjects/sources/list'
import { useNavigationStore } from '../../app/navigation'
import { useOutlineStore } from '../../app/outline'
import { useOperation } from '../../app/use-operation'
import { runWrite } from '../../app/writes/write'
import { t } from './messages'

/** What the margin of the focused source tells the inspector and the commands. */
export interface SourceCursor {
  path: string
  passage: SourcePassage | undefined
  /** The passage where the cursor is now, once the last keys have been followed. */
  settled: () => Promise<SourcePassage | undefined>
  focusMargin: () => void
}

export const useSourcesStore = defineStore('sources', () => {
  const navigation = useNavigationStore()
  const outline = useOutlineStore()
  const cursor = shallowRef<SourceCursor>()
  const isShown = computed(() => navigation.view === 'editor' && outline.sources.length > 0)
  const { data: report } = useOperation('report', () => (isShown.value && cursor.value ? {} : undefined))
  const counts = computed(
    () => new Map(report.value?.rules.map(({ id, shown, refused, broken }) => [id, shown + refused + broken])),
  )

  /** Undefined while no session is recorded: a column of zeros would say nothing. */
  function firedCount({ id }: SourcePassage): number | undefined {
    return id && report.value?.sessions ? counts.value.get(id) : undefined
  }

  async function openRule(): Promise<void> {
    const id = (await cursor.value?.settled())?.id
    if (id) navigation.openRule(id)
  }

  async function moveToNote(): Promise<void> {
    const [path, passage] = [cursor.value?.path, await cursor.value?.settled()]
    if (!path || !passage) return
    const note = await runWrite('passageToNote', { path, line: passage.line, text: passage.text }, { done: t('moved') })
    if (note) navigation.openNote(note.path)
  }

  return { cursor, firedCount, openRule, moveToNote }
})
