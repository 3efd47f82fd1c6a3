import { TextSearch } from '@lucide/vue'
import { useCommands } from '../../app/commands'
import { defineFeature } from '../../app/feature'
import { useLayoutStore } from '../../app/layout'
import { useProjectsStore } from '../../app/projects/store'
import ExplorerSidebar from './ExplorerSidebar.vue'
import { t } from './messages'
import { useExplorerStore } from './store'

function setup(): void {
  const projects = useProjectsStore()
  const layout = useLayoutStore()
  const explorer = useExplorerStore()

  function search(scope: typeof explorer.scope): void {
    layout.sidebar.open = true
    explorer.scope = scope
    explorer.wantsFocus = true
  }

  useCommands([
    {
      id: 'search.notes',
      title: () => t('search'),
      icon: TextSearch,
      shortcut: 'Mod+Shift+F',
      menu: 'edit',
      enabled: () => projects.readyId !== undefined,
      run: () => search('here'),
    },
    {
      id: 'search.everywhere',
      title: () => t('searchAll'),
      icon: TextSearch,
      menu: 'edit',
      enabled: () => projects.readyId !== undefined && explorer.hasOthers,
      run: () => search('everywhere'),
    },
  ])
}

export default defineFeature({ sidebar: ExplorerSidebar, setup })
