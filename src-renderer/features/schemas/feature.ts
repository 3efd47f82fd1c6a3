import { ListPlus, Shapes } from '@lucide/vue'
import { useCommands } from '../../app/commands'
import { defineFeature } from '../../app/feature'
import { useNavigationStore } from '../../app/navigation'
import { useProjectsStore } from '../../app/projects/store'
import { showNewField, showNewType } from './dialogs'
import { t } from './messages'

function setup(): void {
  const projects = useProjectsStore()
  const navigation = useNavigationStore()
  const enabled = (): boolean => projects.readyId !== undefined
  useCommands([
    {
      id: 'schema.field',
      title: () => t('newField'),
      icon: ListPlus,
      menu: 'edit',
      enabled,
      run: () => showNewField(navigation.subject?.type),
    },
    { id: 'schema.type', title: () => t('newType'), icon: Shapes, menu: 'edit', enabled, run: showNewType },
  ])
}

export default defineFeature({ setup })
