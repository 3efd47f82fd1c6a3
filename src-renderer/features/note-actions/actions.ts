import {
  Archive,
  ArchiveRestore,
  ArrowUpFromLine,
  BadgeCheck,
  Ban,
  Check,
  CopyCheck,
  FolderInput,
  Replace,
  TextCursorInput,
  Trash2,
} from '@lucide/vue'
import type { Component } from 'vue'
import { isFiledAndInUse, isNodeFile, VERDICT_FITS } from '../../../src-main/subjects/review/fitting-verdicts'
import type { Verdict } from '../../../src-main/subjects/review/review-action'
import { bridge } from '../../app/bridge'
import { showDialog } from '../../app/dialogs'
import type { OutlineEntry } from '../../app/outline'
import type { MenuAction } from '../../ui/menu'
import { copyPractice, otherProjects } from '../projects/copy-practice'
import { t } from './messages'

export type NoteAction = Verdict | 'rename' | 'copy' | 'trash'

/** In the order of the menus. */
export const NOTE_ACTIONS: Record<NoteAction, { icon: Component; fits: (note: OutlineEntry) => boolean }> = {
  accept: { icon: Check, fits: VERDICT_FITS.accept },
  promote: { icon: ArrowUpFromLine, fits: VERDICT_FITS.promote },
  restore: { icon: ArchiveRestore, fits: VERDICT_FITS.restore },
  verify: { icon: BadgeCheck, fits: VERDICT_FITS.verify },
  reject: { icon: Ban, fits: VERDICT_FITS.reject },
  archive: { icon: Archive, fits: VERDICT_FITS.archive },
  'link-duplicate': { icon: CopyCheck, fits: VERDICT_FITS['link-duplicate'] },
  supersede: { icon: Replace, fits: VERDICT_FITS.supersede },
  rename: { icon: TextCursorInput, fits: isNodeFile },
  copy: {
    icon: FolderInput,
    fits: (note) => isFiledAndInUse(note) && note.type === 'practice' && otherProjects().length > 0,
  },
  trash: { icon: Trash2, fits: ({ type }) => type !== 'memory' && type !== 'project_profile' },
}
export const ALL_ACTIONS = (Object.keys(NOTE_ACTIONS) as NoteAction[]).filter(
  (action) => action !== 'trash' || bridge.trashFile,
)

/** Each action shows what it would change before it does. */
export function startAction(action: NoteAction, note: OutlineEntry): Promise<void> {
  if (action === 'rename') return showDialog(import('./RenameDialog.vue'), { note })
  if (action === 'copy') return copyPractice(note)
  if (action === 'trash') return showDialog(import('./TrashDialog.vue'), { note })
  const { id, title, type } = note
  return showDialog(import('./DecisionDialog.vue'), { decision: { action, id }, noteTitle: title, noteType: type })
}

/** Those of `actions` that can be done to a note of the active project. */
export function noteMenu(note: OutlineEntry, actions: NoteAction[] = ALL_ACTIONS): MenuAction[] {
  return actions
    .filter((action) => NOTE_ACTIONS[action].fits(note))
    .map((action) => ({ label: t(action), icon: NOTE_ACTIONS[action].icon, run: () => startAction(action, note) }))
}
