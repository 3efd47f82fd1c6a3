import { isNode, type Maturity, type NoteType } from '../../notes/layout'
import type { Lifecycle } from '../../notes/vault/ranking'
import type { Verdict } from './review-action'

interface FileKind {
  type: NoteType | 'memory'
  broken: boolean
}

/** What decides the verdicts that fit a file. Each item of the `outline` operation has it. */
export interface Standing extends FileKind {
  maturity: Maturity
  state: Lifecycle['state'] | 'archived'
}

/** `isNode` for a list that also holds the files of the memory folder. */
export function isNodeFile({ type, broken }: FileKind): boolean {
  return type !== 'memory' && isNode({ type, broken })
}

/** Any node but the profile, without which the folder would be no vault. */
export function isFiled(file: FileKind): boolean {
  return isNodeFile(file) && file.type !== 'project_profile'
}

export const isInUse = ({ state }: Standing): boolean => state === 'active' || state === 'promotion_candidate'

export function isFiledAndInUse(note: Standing): boolean {
  return isFiled(note) && isInUse(note)
}

/** Whether a verdict is worth offering. The engine also takes some that are not, such as promoting a stable note. */
export const VERDICT_FITS: Record<Verdict, (note: Standing) => boolean> = {
  accept: (note) => isFiled(note) && note.maturity === 'incubating' && note.state === 'active',
  promote: (note) => isFiled(note) && (note.state === 'promotion_candidate' || note.state === 'rejected'),
  restore: (note) => isFiled(note) && !isInUse(note),
  verify: (note) => isNodeFile(note) && isInUse(note),
  reject: isFiledAndInUse,
  archive: isFiledAndInUse,
  'link-duplicate': isFiledAndInUse,
  supersede: isFiledAndInUse,
}
