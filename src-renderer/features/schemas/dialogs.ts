import { showDialog } from '../../app/dialogs'

export function showNewField(type?: string): Promise<void> {
  return showDialog(import('./NewFieldDialog.vue'), { initialType: type })
}

export function showNewType(): Promise<void> {
  return showDialog(import('./NewTypeDialog.vue'))
}
