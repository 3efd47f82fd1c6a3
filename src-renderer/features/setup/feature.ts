import { FolderPlus, Import } from '@lucide/vue'
import { useCommands } from '../../app/commands'
import { defineFeature } from '../../app/feature'
import { useProjectsStore } from '../../app/projects/store'
import { openSetup } from './dialogs'
import FirstOpen from './FirstOpen.vue'
import { t } from './messages'

function setup(): void {
  const projects = useProjectsStore()
  const enabled = (): boolean => projects.active !== undefined && projects.active.state !== 'unavailable'
  useCommands([
    {
      id: 'project.setup',
      title: () => t('setupCommand'),
      icon: FolderPlus,
      menu: 'file',
      enabled,
      run: () => openSetup('setup', projects.activeId),
    },
    {
      id: 'project.init',
      title: () => t('initCommand'),
      icon: FolderPlus,
      menu: 'file',
      enabled,
      run: () => openSetup('init', projects.activeId),
    },
    {
      id: 'project.import',
      title: () => t('importCommand'),
      icon: Import,
      menu: 'file',
      enabled,
      run: () => openSetup('import', projects.activeId),
    },
  ])
}

export default defineFeature({ firstOpen: FirstOpen, setup })
