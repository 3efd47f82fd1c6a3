import { FilePlus, Fingerprint, Undo2 } from '@lucide/vue'
import { useCommands, type Command } from '../../app/commands'
import { showDialog } from '../../app/dialogs'
import { defineFeature } from '../../app/feature'
import { useNavigationStore } from '../../app/navigation'
import { SOURCE_TYPE } from '../../ui/node-types'
import { previewWrite } from '../../app/writes/write'
import { useProjectsStore } from '../../app/projects/store'
import { ALL_ACTIONS, NOTE_ACTIONS, startAction } from './actions'
import { t } from './messages'

function setup(): void {
  const projects = useProjectsStore()
  const navigation = useNavigationStore()
  const enabled = (): boolean => projects.readyId !== undefined
  // Other views keep a selection too, but do not show it as the thing that a command would change.
  const isNoteInSight = (): boolean =>
    (navigation.view === 'editor' || navigation.view === 'graph') && navigation.subject?.type !== SOURCE_TYPE

  useCommands([
    {
      id: 'note.new',
      title: () => t('newNote'),
      icon: FilePlus,
      shortcut: 'Mod+N',
      menu: 'file',
      enabled,
      run: () => showDialog(import('./NewNoteDialog.vue')),
    },
    ...ALL_ACTIONS.map((action): Command => ({
      id: `change.${action}`,
      title: () => t(action),
      icon: NOTE_ACTIONS[action].icon,
      shortcut: action === 'rename' ? 'F2' : undefined,
      menu: 'edit',
      enabled: () => isNoteInSight() && !!navigation.subject && NOTE_ACTIONS[action].fits(navigation.subject),
      run: () => navigation.subject && startAction(action, navigation.subject),
    })),
    {
      id: 'vault.track',
      title: () => t('track'),
      icon: Fingerprint,
      menu: 'edit',
      enabled,
      run: () => previewWrite('verifyAll', {}, { title: t('track'), done: t('tracked'), nothing: t('trackNothing') }),
    },
    {
      id: 'vault.undo',
      title: () => t('undoLast'),
      icon: Undo2,
      menu: 'edit',
      enabled,
      run: () => previewWrite('undo', {}, { title: t('undoLast'), done: t('undidLast') }),
    },
  ])
}

export default defineFeature({ setup })
