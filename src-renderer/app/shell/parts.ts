import { defineAsyncComponent, h } from 'vue'
import type { Component } from 'vue'
import { toFailure } from '../../../src-main/base/errors'
import FailedState from '../../ui/FailedState.vue'
import LoadingState from '../../ui/LoadingState.vue'
import type { Feature, Part } from '../feature'

export type LazyPart<Id extends string = string> = Part<Id> & { component: Component }

export const features: Feature[] = Object.values(
  import.meta.glob<Feature>('../../features/*/feature.ts', { eager: true, import: 'default' }),
)

function collect<Id extends string>(partsOf: (feature: Feature) => Part<Id>[] | undefined): LazyPart<Id>[] {
  return features
    .flatMap((feature) => partsOf(feature) ?? [])
    .sort((a, b) => a.order - b.order)
    .map((part) => ({
      ...part,
      component: defineAsyncComponent({
        loader: part.load,
        loadingComponent: LoadingState,
        errorComponent: ({ error }: { error: unknown }) =>
          h(FailedState, { error: toFailure(error), onRetry: () => location.reload() }),
      }),
    }))
}

export const views = collect((feature) => feature.views)
export const panels = collect((feature) => feature.panels)
export const panes = collect((feature) => feature.panes)
export const Sidebar = features.find((feature) => feature.sidebar)?.sidebar
export const FirstOpen = features.find((feature) => feature.firstOpen)?.firstOpen

export function present<P extends Part>(parts: P[]): P[] {
  return parts.filter((part) => part.when?.() ?? true)
}
