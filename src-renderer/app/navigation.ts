import { defineStore } from 'pinia'
import { computed, shallowReactive, watch } from 'vue'
import { useProjectsStore } from './projects/store'
import type { ViewId } from './feature'
import { lastPlace, rememberPlace } from './last-place'
import { useOutlineStore } from './outline'

export interface NoteTarget {
  /** Project-relative. */
  path: string
  /** Counted from 1. */
  line?: number
  column?: number
  /** The line begins a section, which reading mode can show too. */
  isHeading?: boolean
  /** Beside the current note instead of over it. */
  aside?: boolean
}

interface Place {
  view: ViewId
  note?: NoteTarget
  selectedId?: string
  rule?: { id: string }
}

interface Trail {
  places: Place[]
  index: number
}

const LONGEST_TRAIL = 100

function firstTrail(projectId: string | null): Trail {
  return { places: [(projectId && lastPlace(projectId)) || { view: 'overview' }], index: 0 }
}

/** Where the user is, and has been, in each project. The place outlives the page; the way there does not. */
export const useNavigationStore = defineStore('navigation', () => {
  const projects = useProjectsStore()
  const outline = useOutlineStore()
  const trails = shallowReactive(new Map<string | null, Trail>())
  const trail = computed(() => trails.get(projects.activeId) ?? firstTrail(projects.activeId))
  const place = computed<Place>(() => trail.value.places[trail.value.index] ?? { view: 'overview' })

  const view = computed(() => place.value.view)
  /** The note that the editor should show. A new object for each request, so a watcher sees a repeated one. */
  const note = computed(() => place.value.note)
  /** The node or session chosen in the graph, the timeline or a list. */
  const selectedId = computed(() => place.value.selectedId)
  /** What the inspector describes: the open note in the editor, the selected node elsewhere. */
  const subject = computed(() =>
    view.value === 'editor' ? outline.fileAt(note.value?.path ?? '') : outline.byId.get(selectedId.value ?? ''),
  )
  /** Latest first, with repeats. */
  const recentPaths = computed(() => trail.value.places.flatMap((visited) => visited.note?.path ?? []).reverse())
  const canGoBack = computed(() => trail.value.index > 0)
  const canGoForward = computed(() => trail.value.index < trail.value.places.length - 1)

  watch([() => projects.readyId, view, selectedId], ([projectId]) => {
    if (projectId) rememberPlace(projectId, place.value)
  })

  function amend(change: Partial<Place>): void {
    const { places, index } = trail.value
    trails.set(projects.activeId, { places: places.with(index, { ...place.value, ...change }), index })
  }

  function go(change: Partial<Place>): void {
    const next = { ...place.value, ...change }
    if (next.view === view.value && next.note?.path === note.value?.path) return amend(change)
    const places = [...trail.value.places.slice(0, trail.value.index + 1), next].slice(-LONGEST_TRAIL)
    trails.set(projects.activeId, { places, index: places.length - 1 })
  }

  function step(distance: number): void {
    const { places, index } = trail.value
    if (places[index + distance]) trails.set(projects.activeId, { places, index: index + distance })
  }

  /** Switches view, and selects a node or session there if `id` is given. */
  function showView(next: ViewId, id?: string): void {
    go({ view: next, selectedId: id ?? selectedId.value })
  }

  function openNote(path: string, at: Omit<NoteTarget, 'path'> = {}): void {
    go({ view: 'editor', note: { path, ...at }, selectedId: outline.byPath.get(path)?.id })
  }

  /** Opens the note with this id. False if there is none. */
  function openNode(id: string, at: Omit<NoteTarget, 'path'> = {}): boolean {
    const entry = outline.byId.get(id)
    if (entry) openNote(entry.path, at)
    return entry !== undefined
  }

  return {
    view,
    note,
    selectedId,
    /** The rule last asked for with `openRule`. A new object for each request. */
    rule: computed(() => place.value.rule),
    subject,
    recentPaths,
    canGoBack,
    canGoForward,
    showView,
    openNote,
    openNode,
    /** Shows a note or a passage in the Rules view. */
    openRule: (id: string): void => go({ view: 'rules', selectedId: id, rule: { id } }),
    /** Changes the editor's note without a step in the history, as when a tab closes. */
    replaceNote: (path: string | undefined): void => amend({ note: path === undefined ? undefined : { path } }),
    select: (id: string | undefined): void => amend({ selectedId: id }),
    back: (): void => step(-1),
    forward: (): void => step(1),
  }
})
