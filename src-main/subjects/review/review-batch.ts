import { PkError } from '../../base/errors'
import type { Note } from '../../notes/note'
import { notePlace, readNote } from '../../notes/read-note'
import { Tracker } from '../drift/track'
import { requireSafeId, updateNode, type Authoring } from '../editing/nodes'
import { isFiled } from './fitting-verdicts'
import type { AppliedAction } from './review-action'
import { Revisions } from './shown'

/** One person's decisions in one change set. Each sees the notes as the earlier ones left them. */
export class ReviewBatch {
  readonly at: string
  readonly tracker: Tracker
  /** Shares the tracker's files, so that the code which is compared is the code which is fingerprinted. */
  readonly revisions: Revisions
  /** The ids that have a decision of their own. */
  readonly named = new Set<string>()
  private readonly revised = new Map<string, Note>()

  constructor(
    readonly authoring: Authoring,
    readonly by: string,
    readonly now: Date,
  ) {
    this.at = now.toISOString()
    this.tracker = new Tracker(authoring.project)
    this.revisions = new Revisions(authoring.project, this.tracker.files)
  }

  node(id: string): Note {
    const wanted = id.normalize('NFC')
    const { project } = this.authoring
    if (!project.vault.note(wanted)) requireSafeId(wanted)
    return this.revised.get(wanted) ?? project.requireNode(wanted)
  }

  filedNode(id: string): Note {
    const node = this.node(id)
    if (isFiled(node)) return node
    throw new PkError('invalid-input', `"${id}" is the project's profile, which can only be edited or verified.`)
  }

  update(node: Note, fields: Parameters<typeof updateNode>[2]): Pick<AppliedAction, 'node_id' | 'from' | 'to'> {
    const path = updateNode(this.authoring, node, fields)
    this.reread(node.id, path)
    return { node_id: node.id, from: node.source_path, to: notePlace(path).source_path }
  }

  /** After an edit of the note's text in the draft. */
  reread(id: string, path: string): void {
    this.revised.set(id, readNote(path, this.authoring.draft.read(path) ?? ''))
  }

  /** Who decided, for the decisions that have no fields of their own. */
  signature(reason: string): Record<string, string> {
    return { reviewed_by: this.by, reviewed_at: this.at, review_reason: reason }
  }
}
