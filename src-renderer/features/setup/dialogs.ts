import { showDialog } from '../../app/dialogs'

/** The dialog is given its project, so that switching projects cannot aim it at another. */
export function openSetup(kind: 'init' | 'import', projectId: string | null): void {
  if (projectId)
    void showDialog(kind === 'init' ? import('./InitDialog.vue') : import('./ImportDialog.vue'), { projectId })
}
