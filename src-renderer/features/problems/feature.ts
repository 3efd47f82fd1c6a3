import { TriangleAlert } from '@lucide/vue'
import { useCommands } from '../../app/commands'
import { defineFeature } from '../../app/feature'
import { useLayoutStore } from '../../app/layout'
import { useProjectsStore } from '../projects/store'
import { t } from './messages'
import { useProblemsStore } from './store'

function setup(): void {
  const projects = useProjectsStore()
  const layout = useLayoutStore()
  const problems = useProblemsStore()

  useCommands([
    {
      id: 'pane.problems',
      title: () => t('show'),
      icon: TriangleAlert,
      shortcut: 'Mod+Shift+M',
      menu: 'view',
      enabled: () => projects.readyId !== undefined,
      run() {
        layout.showPane('problems')
        problems.wantsFocus = true
      },
    },
  ])
}

export default defineFeature({
  panes: [
    {
      id: 'problems',
      title: () => t('title'),
      icon: TriangleAlert,
      order: 10,
      load: () => import('./ProblemsPane.vue'),
      badge: () => useProblemsStore().issues?.length,
      when: () => useProjectsStore().readyId !== undefined,
    },
  ],
  setup,
})
