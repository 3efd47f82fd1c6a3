import { useEventListener, useLocalStorage } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed } from 'vue'
import { z } from 'zod'
import { isSameValue } from '../../../src-main/base/text/same-value'
import { canonicalKey } from '../../../src-main/notes/front-matter/tree'
import type { Column } from '../../../src-main/subjects/table/columns'
import { DEFAULT_VIEW, viewSchema, type View } from '../../../src-main/subjects/table/view'
import { useProjectsStore } from '../../app/projects/store'
import { useOperation } from '../../app/use-operation'
import { runWrite } from '../../app/writes/write'
import { t } from './messages'

/** Storage may hold anything. `revision` is that of the saved view from which the draft began. */
const storedChoice = z.object({
  name: z.string().optional().catch(undefined),
  draft: viewSchema().optional().catch(undefined),
  revision: z.string().optional().catch(undefined),
})

/** The view on screen, kept for each project: a saved one or the default, and the changes that are not saved yet. */
export const useTableStore = defineStore('table', () => {
  const projects = useProjectsStore()
  const stored = useLocalStorage<object>(
    () => `pk.table.${projects.active?.folder ?? ''}`,
    {},
    { writeDefaults: false, flush: 'sync' },
  )
  const choice = computed(() => storedChoice.parse({ ...stored.value }))
  const listing = useOperation('tableViews', () => ({}))
  // A view that a pull brings is not reported as a change.
  useEventListener(window, 'focus', listing.refresh)

  const views = computed(() => listing.data.value?.views ?? [])
  const saved = computed(() => views.value.find(({ name }) => name === choice.value.name))
  const base = computed(() => saved.value?.view ?? DEFAULT_VIEW)
  const view = computed<View>(() => choice.value.draft ?? base.value)
  const isChanged = computed(() => !isSameValue(view.value, base.value))
  const isKnown = computed(() => choice.value.name === undefined || !!(listing.data.value ?? listing.error.value))

  function choose(name: string | undefined): void {
    stored.value = { name }
  }

  function change(changes: Partial<View>): void {
    const { name, revision = saved.value?.revision } = choice.value
    const draft = { ...view.value, ...changes }
    stored.value = isSameValue(draft, base.value) ? { name } : { name, draft, revision }
  }

  /** Waits for the list, so that the table does not show the view as it was before the write. */
  async function showSaved(name: string | undefined): Promise<void> {
    const { readyId } = projects
    listing.refresh()
    await listing.current()
    if (projects.readyId === readyId) choose(name)
  }

  async function save(): Promise<void> {
    const { name, title, revision } = saved.value ?? {}
    if (!name || !title || !revision) return
    const input = { name, revision: choice.value.revision ?? revision, view: view.value }
    if (await runWrite('saveView', input, { done: t('viewSaved', { title }) })) await showSaved(name)
  }

  async function remove(): Promise<void> {
    const { name, title, revision } = saved.value ?? {}
    if (!name || !title || !revision) return
    if (await runWrite('removeView', { name, revision }, { done: t('viewRemoved', { title }) }))
      await showSaved(undefined)
  }

  return {
    views,
    saved,
    view,
    isChanged,
    isKnown,
    listingError: listing.error,
    refreshViews: listing.refresh,
    choose,
    change,
    showSaved,
    save,
    remove,
  }
})

/** A view may spell a field in another way, or name one that no type and no note has. */
export function columnNamed(columns: Column[], name: string): Column {
  const found = columns.find((column) => canonicalKey(column.name) === canonicalKey(name))
  return found?.name === name ? found : { field: name, kind: 'text', editedBy: 'cell', ...found, name }
}
