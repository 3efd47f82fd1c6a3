import { useLocalStorage } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import { claimFocus, onlyIfUnheld, type FocusClaim } from '../focus-claim'
import { useNavigationStore, type NoteTarget } from '../navigation'
import { useProjectsStore } from '../projects/store'
import { showToast } from '../toasts'
import { t } from './messages'
import type { OpenDocument } from './open-document'
import { useDocumentsStore } from './store'

export type EditorMode = 'live' | 'source' | 'reading'

export interface TabGroup {
  paths: string[]
  active: string
  mode: EditorMode
}

interface Arrangement {
  /** None, one, or two side by side. */
  groups: TabGroup[]
  focused: number
}

/** The editor's tabs, remembered for each project. The focused tab is always the navigation's note. */
export const useTabsStore = defineStore('editor-tabs', () => {
  const projects = useProjectsStore()
  const navigation = useNavigationStore()
  const documents = useDocumentsStore()
  const byRoot = useLocalStorage<Record<string, Arrangement>>('pk.editor.tabs', {})
  const current = computed(() => byRoot.value[projects.active?.root ?? ''])
  const groups = computed(() => current.value?.groups ?? [])
  const focused = computed(() => groups.value[current.value?.focused ?? 0])
  /** Waits for the focused editor to take the keyboard, and to go to the line if there is one. */
  const request = shallowRef<NoteTarget & { mayFocus: FocusClaim }>()
  /** A document whose last tab cannot close without losing edits. */
  const closing = shallowRef<OpenDocument>()
  const honoured = new WeakSet<NoteTarget>()
  /** Not the user's request for a note: its file moved, say. */
  let unasked: NoteTarget | undefined

  function arrangement(root = projects.active?.root ?? ''): Arrangement {
    byRoot.value[root] ??= { groups: [], focused: 0 }
    return byRoot.value[root]
  }

  function addTab(within: Arrangement, index: number, path: string): TabGroup {
    within.groups[index] ??= { paths: [], active: path, mode: 'live' }
    const group = within.groups[index]
    if (!group.paths.includes(path)) group.paths.splice(group.paths.indexOf(group.active) + 1, 0, path)
    return group
  }

  function ask(target: NoteTarget, mayFocus = claimFocus()): void {
    request.value = { ...target, mayFocus }
  }

  function show(target: NoteTarget): void {
    const within = arrangement()
    // Back and Forward bring a request again, but must not repeat its split or its jump.
    const isNew = !honoured.has(target)
    honoured.add(target)
    const holds = (index: number): boolean => within.groups[index]?.paths.includes(target.path) ?? false
    const other = 1 - within.focused
    const aside = isNew && target.aside && within.groups.length > 0
    if (aside || (!holds(within.focused) && holds(other))) within.focused = other
    const group = addTab(within, within.focused, target.path)
    group.active = target.path
    if (isNew && target.line && !target.isHeading && group.mode === 'reading') group.mode = 'live'
    if (!isNew) ask({ path: target.path })
    else ask(target, target === unasked ? onlyIfUnheld : claimFocus())
  }

  function announceFocused({ takesFocus = false } = {}): void {
    if (navigation.note?.path === focused.value?.active) return
    navigation.replaceNote(focused.value?.active)
    if (!takesFocus) unasked = navigation.note
  }

  function focus(group: TabGroup): void {
    arrangement().focused = Math.max(groups.value.indexOf(group), 0)
    announceFocused()
  }

  function select(group: TabGroup, path: string): void {
    arrangement().focused = groups.value.indexOf(group)
    navigation.openNote(path)
  }

  function setMode(group: TabGroup, mode: EditorMode): void {
    group.mode = mode
    ask({ path: group.active })
  }

  function step(distance: number): void {
    const group = focused.value
    const path = group?.paths.at((group.paths.indexOf(group.active) + distance) % group.paths.length)
    if (group && path) select(group, path)
  }

  function removeTab(within: Arrangement, group: TabGroup, path: string): void {
    const index = group.paths.indexOf(path)
    group.paths = group.paths.filter((other) => other !== path)
    if (group.active === path) group.active = group.paths[index] ?? group.paths.at(-1) ?? ''
    within.groups = within.groups.filter(({ paths }) => paths.length > 0)
    if (within.groups.length < 2) within.focused = 0
    announceFocused({ takesFocus: true })
  }

  async function close(group: TabGroup, path: string): Promise<void> {
    const within = arrangement()
    const isLastTab = !within.groups.some((other) => other !== group && other.paths.includes(path))
    const document = isLastTab ? documents.find(path) : undefined
    await document?.save()
    if (document?.dirty) {
      closing.value = document
      return
    }
    removeTab(within, group, path)
    if (document) documents.close(document)
  }

  async function closeOthers(group: TabGroup, kept: string): Promise<void> {
    for (const path of group.paths.filter((other) => other !== kept)) await close(group, path)
  }

  function discard(document: OpenDocument): void {
    const within = arrangement(document.root)
    for (const group of within.groups) removeTab(within, group, document.path)
    documents.close(document)
    closing.value = undefined
  }

  /** The editor says what is wrong, but only of a note that is in sight. */
  function pointTo(document: OpenDocument): void {
    const { projectId, path } = document
    const isShown = projectId === projects.readyId && groups.value.some(({ active }) => active === path)
    if (isShown && navigation.view === 'editor') return
    const run = (): void => {
      projects.activate(projectId)
      navigation.openNote(document.path)
    }
    showToast(t('stuck', { path }), { tone: 'error', action: { label: t('show'), run } })
  }

  watch(
    [() => projects.readyId, () => navigation.note],
    ([projectId, target]) => {
      if (projectId === undefined) return
      if (target) show(target)
      else announceFocused()
    },
    { immediate: true },
  )
  // A request that waited behind another view dates from the moment that the editor is shown.
  watch(
    () => navigation.view,
    (view) => view === 'editor' && request.value && ask(request.value),
  )
  watch(
    [() => groups.value.map(({ active }) => active), () => projects.readyId],
    ([paths]) => paths.forEach((path) => documents.open(path)),
    { immediate: true },
  )
  // Edits made from elsewhere, or recovered after a crash, need a place to be settled.
  watch(
    () => documents.all.filter(({ stuck }) => stuck),
    (stuck, before) => {
      for (const { root, path } of stuck) {
        const within = arrangement(root)
        if (!within.groups.some(({ paths }) => paths.includes(path))) addTab(within, within.focused, path)
      }
      if (stuck.length > 0 && !navigation.note) announceFocused()
      for (const document of stuck) if (!before.includes(document)) pointTo(document)
    },
  )
  documents.onMoved(({ root, from, to }) => {
    for (const group of arrangement(root).groups) {
      group.paths = [...new Set(group.paths.map((path) => (path === from ? to : path)))]
      if (group.active === from) group.active = to
    }
    announceFocused()
  })

  return { groups, focused, request, closing, focus, select, setMode, step, close, closeOthers, discard }
})
