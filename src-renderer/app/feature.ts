import type { Component } from 'vue'

export type ViewId = 'overview' | 'graph' | 'timeline' | 'review' | 'bundle' | 'editor'

export interface Part<Id extends string = string> {
  id: Id
  title: () => string
  icon?: Component
  /** Lower comes first. Views: overview 10, graph 20, timeline 30, review 40, bundle 50, editor 60. */
  order: number
  /** Loaded when first shown: `() => import('./GraphView.vue')`. */
  load: () => Promise<{ default: Component }>
  /** A count beside the title; nothing is shown for zero. */
  badge?: () => number | undefined
  /** Whether the part has anything to show at present. By default it has. */
  when?: () => boolean
}

/** What a feature adds to the frame. A folder in `features/` plugs in by default-exporting one from `feature.ts`. */
export interface Feature {
  /** Fill the centre. A view is kept alive while hidden, and stays mounted when the project changes. */
  views?: Part<ViewId>[]
  /** Sections of the inspector, about `useNavigationStore().subject`. */
  panels?: Part[]
  /** Tabs of the bottom pane, each with a button in the status bar. */
  panes?: Part[]
  /** Runs once inside the shell's setup: the place for `useCommands` and for stores that must always run. */
  setup?: () => void
}

export function defineFeature(feature: Feature): Feature {
  return feature
}
