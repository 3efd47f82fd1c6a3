import { createSharedComposable } from '@vueuse/core'
import { onScopeDispose, shallowRef, type Ref } from 'vue'
import type { Failure } from '../../../../src-main/base/errors'
import type { FormEdit } from '../../../../src-main/notes/form'
import type { Output } from '../../../../src-main/operations/table'
import { call } from '../../../app/bridge'
import { useNavigationStore } from '../../../app/navigation'
import { showToast } from '../../../app/toasts'
import { useOperation } from '../../../app/use-operation'
import type { OpenDocument } from '../../../app/documents/open-document'
import { useDocumentsStore } from '../../../app/documents/store'
import { useProjectsStore } from '../../../app/projects/store'
import { t } from '../messages'
import { engineText } from '../../../ui/engine-text/engine-text'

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

/** Edits apply in the order that they were made, whichever panel they came from. */
let queue: Promise<unknown> = Promise.resolve()

async function apply(document: OpenDocument | undefined, edit: FormEdit): Promise<Failure | undefined> {
  await document?.settled()
  if (!document?.editable) return document?.readFailure ?? { code: 'refused', message: t('readOnly') }
  for (;;) {
    const { projectId, path, text } = document
    const answer = await call(projectId, 'editNoteForm', { path, text, edit })
    // Typing or a reload came between the question and its answer.
    if (document.text !== text) continue
    if (!answer.ok) return answer.error
    document.edit(answer.value.text)
    return undefined
  }
}

interface FormEditor {
  edit: (edit: FormEdit) => void
  refusal: Ref<Failure | undefined>
  /** Opens the document when a field takes the focus, so that its last edit has a place even after a change of project. */
  prepare: () => OpenDocument | undefined
}

/** Bound to one note for life, because a field hands in its last text while it is being removed. */
export function useFormEditor(path: string): FormEditor {
  const projects = useProjectsStore()
  const documents = useDocumentsStore()
  const projectId = projects.readyId
  const refusal = shallowRef<Failure>()
  let shown = true
  onScopeDispose(() => (shown = false))

  const prepare = (): OpenDocument | undefined =>
    projects.readyId === projectId ? documents.open(path) : documents.find(path, projectId)

  function edit(change: FormEdit): void {
    const document = prepare()
    queue = queue.then(async () => {
      refusal.value = await apply(document, change)
      if (refusal.value && !shown) showToast(`${path}: ${engineText(refusal.value)}`, { tone: 'error' })
    })
  }

  return { edit, refusal, prepare }
}
