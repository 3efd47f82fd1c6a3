import { stemOf, type Maturity, type NoteType } from '../../notes/layout'
import { lifecycleOf, type Lifecycle } from '../../notes/vault/ranking'
import type { Context } from '../define'

export interface OutlineItem {
  id: string
  type: NoteType | 'memory'
  title: string
  path: string
  maturity: Maturity
  state: Lifecycle['state'] | 'archived'
  broken: boolean
}

export function outline({ project }: Context): { items: OutlineItem[] } {
  const { vault, index, layout } = project
  const notes = vault.notes().map((note): OutlineItem => {
    const { id, type, title, path, maturity, broken } = note
    const { state } = lifecycleOf(vault, note)
    const isArchived = state === 'active' && note.status === 'archived'
    return { id, type, title: title || id, path, maturity, state: isArchived ? 'archived' : state, broken }
  })
  const memoryFiles = [...index.files().keys()]
    .filter((path) => path.startsWith(`${layout.memory ?? ''}/`))
    .map((path): OutlineItem => {
      const broken = index.problemsIn(path).some(({ severity }) => severity === 'error')
      return { id: path, type: 'memory', title: stemOf(path), path, maturity: 'stable', state: 'active', broken }
    })
  return { items: [...notes, ...memoryFiles] }
}
