import { Plug } from '@lucide/vue'
import { useCommands } from '../../app/commands'
import { showDialog } from '../../app/dialogs'
import { defineFeature } from '../../app/feature'
import { useProjectsStore } from '../../app/projects/store'
import { t } from './messages'

function setup(): void {
  const projects = useProjectsStore()
  useCommands([
    {
      id: 'agent.connect',
      title: () => t('title'),
      icon: Plug,
      menu: 'file',
      enabled: () => projects.readyId !== undefined,
      run: () => showDialog(import('./ConnectDialog.vue'), { projectId: projects.readyId }),
    },
  ])
}

export default defineFeature({ setup })
