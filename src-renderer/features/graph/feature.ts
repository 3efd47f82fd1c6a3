import { FolderTree, Waypoints } from '@lucide/vue'
import { useCommands } from '../../app/commands'
import { defineFeature } from '../../app/feature'
import { useNavigationStore } from '../../app/navigation'
import { useGraphLayer } from './layer'
import { t as mapText } from './map/messages'
import { t } from './messages'

function hasLocalGraph(): boolean {
  const { view, subject } = useNavigationStore()
  return view === 'editor' && subject?.type !== 'memory'
}

export default defineFeature({
  views: [{ id: 'graph', title: () => t('title'), icon: Waypoints, order: 20, load: () => import('./GraphOrMap.vue') }],
  setup() {
    const [navigation, layer] = [useNavigationStore(), useGraphLayer()]
    const run = (): void => {
      layer.value = 'map'
      navigation.showView('graph')
    }
    useCommands([{ id: 'view.map', title: () => mapText('showMap'), icon: FolderTree, run }])
  },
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
