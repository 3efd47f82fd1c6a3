import type { Component, Ref } from 'vue'
import type { ProjectEntry } from '../../src-main/studio/contract'

export const VIEW_IDS = ['overview', 'graph', 'timeline', 'review', 'table', 'rules', 'bundle', 'editor'] as const
export type ViewId = (typeof VIEW_IDS)[number]

export interface Part<Id extends string = string> {
  id: Id
  title: () => string
  icon?: Component
  /** Lower comes first. Views: overview 10, graph 20, timeline 30, review 40, table 44, rules 46, bundle 50, editor 60. */
  order: number
  /** Loaded when first shown: `() => import('./GraphView.vue')`. */
  load: () => Promise<{ default: Component }>
  /** A count beside the title; nothing is shown for zero. */
  badge?: () => number | undefined
  /** Whether the part has anything to show at present. By default it has. */
  when?: () => boolean
  /** Of an inspector panel: it also describes a source, which has no fields, evidence or links. */
  forSources?: boolean
}

/** The counts on a project's button in the rail. Each feature gives the ones that it knows. */
export interface Health {
  errors?: number
  warnings?: number
  awaiting?: number
}

/** What a feature adds to the frame. A folder in `features/` plugs in by default-exporting one from `feature.ts`. */
export interface Feature {
  /** Fill the centre. A view is kept alive while hidden, and stays mounted when the project changes. */
  views?: Part<ViewId>[]
  /** Sections of the inspector, about `useNavigationStore().subject`. */
  panels?: Part[]
  /** Tabs of the bottom pane, each with a button in the status bar. */
  panes?: Part[]
  /** Fills the sidebar. One feature gives it. */
  sidebar?: Component
  /** Offers to set up a folder that has no notes. Gets `projectId`, `message`, `detail` and more buttons in its slot. */
  firstOpen?: Component
  /** Runs in the setup of each project's button in the rail. The value is undefined until the counts are known. */
  useHealth?: (project: () => ProjectEntry) => Readonly<Ref<Health | undefined>>
  /** Runs once inside the shell's setup: the place for `useCommands` and for stores that must always run. */
  setup?: () => void
}

export function defineFeature(feature: Feature): Feature {
  return feature
}
