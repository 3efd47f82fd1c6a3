import { createSharedComposable } from '@vueuse/core'
import { inject, provide, type InjectionKey } from 'vue'
import type { Failure } from '../../../../src-main/base/errors'
import type { FormEdit } from '../../../../src-main/notes/form'
import type { Output } from '../../../../src-main/operations/table'
import { useNavigationStore } from '../../../app/navigation'
import { showToast } from '../../../app/toasts'
import { useOperation } from '../../../app/use-operation'
import type { OpenDocument } from '../../../app/documents/open-document'
import { useDocumentsStore } from '../../../app/documents/store'
import { useProjectsStore } from '../../../app/projects/store'
import { t } from '../messages'

export type Form = Output<'noteForm'>

/** The fields of the inspected note: of its text in the editor if it is open, else of its file. */
export const useForm = createSharedComposable(() => {
  const navigation = useNavigationStore()
  const documents = useDocumentsStore()
  return useOperation('noteForm', () => {
    const path = navigation.subject?.path
    const document = documents.find(path)
    return path === undefined ? undefined : { path, text: document?.loaded ? document.text : undefined }
  })
})

/** Answers why not, if the edit is refused. */
export type EditForm = (edit: FormEdit) => Promise<Failure | undefined>

interface FormEditor {
  /** The front matter that the form shows. */
  head: () => string
  edit: EditForm
  /** Opens the document when a field takes the focus, so that its last edit has a place even after a change of project. */
  prepare: () => OpenDocument | undefined
  /** For a field that goes away with text which was not taken. */
  giveUp: (text: string, reason: string) => void
}

const FORM_EDITOR: InjectionKey<FormEditor> = Symbol('form editor')

/** Bound to one note for life, because a field hands in its last text while it is being removed. */
export function provideFormEditor(path: string, head: () => string): FormEditor {
  const projects = useProjectsStore()
  const documents = useDocumentsStore()
  const projectId = projects.readyId
  let document: OpenDocument | undefined

  function prepare(): OpenDocument | undefined {
    // Once found it is kept, since it follows a rename and `path` does not.
    if (document && !document.closed) return document
    return (document = projects.readyId === projectId ? documents.open(path) : documents.find(path, projectId))
  }

  const editor: FormEditor = {
    head,
    prepare,
    edit: async (edit) => {
      const opened = prepare()
      return opened ? opened.editField(() => ({ edit })) : { code: 'refused', message: t('readOnly') }
    },
    giveUp: (text, reason) => void showToast(t('notTaken', { path, text, reason }), { tone: 'error' }),
  }
  provide(FORM_EDITOR, editor)
  return editor
}

/** Undefined for a control in a dialog. */
export function useFormEditor(): FormEditor | undefined {
  return inject(FORM_EDITOR, undefined)
}
