import { TriangleAlert, WandSparkles } from '@lucide/vue'
import { useCommands } from '../../app/commands'
import { defineFeature } from '../../app/feature'
import { claimFocus } from '../../app/focus-claim'
import { useLayoutStore } from '../../app/layout'
import { useProjectsStore } from '../../app/projects/store'
import { fixAll } from './fix-all'
import { t } from './messages'
import { useProblemsStore } from './store'
import { useProblemCounts } from './use-counts'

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
        problems.focusClaim = claimFocus()
      },
    },
    {
      id: 'vault.fix',
      title: () => t('fixAll'),
      icon: WandSparkles,
      menu: 'edit',
      enabled: () => projects.readyId !== undefined,
      run: fixAll,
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
      badge: () => useProblemsStore().issues?.filter(({ severity }) => severity !== 'info').length,
      when: () => useProjectsStore().readyId !== undefined,
    },
  ],
  useHealth: useProblemCounts,
  setup,
})
