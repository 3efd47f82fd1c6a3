import { Waypoints } from '@lucide/vue'
import { defineFeature } from '../../app/feature'
import { useNavigationStore } from '../../app/navigation'
import { t } from './messages'

function hasLocalGraph(): boolean {
  const { view, subject } = useNavigationStore()
  return view === 'editor' && subject?.type !== 'memory'
}

export default defineFeature({
  views: [{ id: 'graph', title: () => t('title'), icon: Waypoints, order: 20, load: () => import('./GraphView.vue') }],
  panels: [
    {
      id: 'local-graph',
      title: () => t('local'),
      order: 40,
      when: hasLocalGraph,
      load: () => import('./LocalGraph.vue'),
    },
  ],
})
