import { TextSearch } from '@lucide/vue'
import { useCommands } from '../../app/commands'
import { defineFeature } from '../../app/feature'
import { useLayoutStore } from '../../app/layout'
import { useProjectsStore } from '../projects/store'
import { t } from './messages'
import { useExplorerStore } from './store'

function setup(): void {
  const projects = useProjectsStore()
  const layout = useLayoutStore()
  const explorer = useExplorerStore()

  useCommands([
    {
      id: 'search.notes',
      title: () => t('search'),
      icon: TextSearch,
      shortcut: 'Mod+Shift+F',
      menu: 'edit',
      enabled: () => projects.readyId !== undefined,
      run() {
        layout.sidebar.open = true
        explorer.wantsFocus = true
      },
    },
  ])
}

export default defineFeature({ setup })
