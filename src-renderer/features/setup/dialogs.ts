import { showDialog } from '../../app/dialogs'

const DIALOGS = {
  setup: () => import('./SetupDialog.vue'),
  init: () => import('./InitDialog.vue'),
  import: () => import('./ImportDialog.vue'),
}

/** The dialog is given its project, so that switching projects cannot aim it at another. */
export function openSetup(kind: keyof typeof DIALOGS, projectId: string | null): void {
  if (projectId) void showDialog(DIALOGS[kind](), { projectId })
}
