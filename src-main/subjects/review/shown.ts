import { PkError } from '../../base/errors'
import { unique } from '../../base/text/order'
import type { Note } from '../../notes/note'
import { openEdits } from '../../notes/proposal'
import type { Project } from '../../project/project'
import type { Context } from '../define'
import { citationsOf, isTracked, type Cited } from '../drift/citations'
import { WorkingFiles } from '../drift/code-file'
import { citedCode } from '../drift/compare'
import { unlessNoParser } from '../drift/is-drifted'
import { optionsDecidedWith } from './companions'
import { changedSinceShown, type ReviewAction, type Revision } from './review-action'

type Action = ReviewAction['action']

/** These put a person's name to the cited code, or to the source that a note was imported from. */
const VOUCHES_FOR_CODE: Action[] = ['accept', 'promote', 'verify']
const VOUCHES_FOR_SOURCE: Action[] = ['verify', 'reword']
const TAKES_OPTIONS: Action[] = ['accept', 'reject', 'archive']
const ABSENT = 'absent'

/** Says what decisions rest on, as the project is at one moment. */
export class Revisions {
  private stored: Map<string, { revision: string }> | undefined

  constructor(
    private readonly project: Project,
    private readonly files = new WorkingFiles(project),
  ) {}

  /** All that a person must have seen to take any of these decisions. */
  async behind(decisions: ReviewAction[]): Promise<Revision[]> {
    const found = new Map<string, string>()
    for (const decision of decisions) {
      const { action } = decision
      const { paths, notes } = this.subjectsOf(decision)
      for (const path of paths) found.set(path, this.ofStored(path))
      for (const note of notes) {
        found.set(note.path, this.ofStored(note.path))
        for (const cited of VOUCHES_FOR_CODE.includes(action) ? citationsOf(note) : [])
          found.set(`${cited.citation} (${note.id})`, await this.ofCode(cited))
        for (const file of VOUCHES_FOR_SOURCE.includes(action) ? note.imported_from : [])
          found.set(file, this.files.get(file)?.hash ?? ABSENT)
      }
    }
    return [...found].map(([of, revision]) => ({ of, revision }))
  }

  /** A decision that names nothing is taken on the project as it is. */
  async refuseStale(decision: ReviewAction): Promise<void> {
    const changed = decision.shown ? changedSinceShown(decision.shown, await this.behind([decision])) : []
    if (changed.length === 0) return
    const message = `Nothing was decided, because this changed after "${decision.id}" was shown: ${changed.join(', ')}. Look at it again.`
    throw new PkError('stale', message)
  }

  private subjectsOf({ action, id, other, force }: ReviewAction): { paths: string[]; notes: Note[] } {
    const { vault, index } = this.project
    const noteOf = (name = ''): Note[] => [vault.node(name.normalize('NFC')) ?? []].flat()
    const [note] = noteOf(id)
    if (note) {
      const options = TAKES_OPTIONS.includes(action) ? optionsDecidedWith(vault, note) : []
      return { paths: [], notes: unique([note, ...noteOf(other), ...options]) }
    }
    const [proposal] = index.documents('proposal', id.normalize('NFC'))
    if (!proposal) return { paths: [], notes: [] }
    // An edit guards the fields that it changes by itself, unless it is forced.
    const targets = force ? openEdits(proposal).flatMap(({ target }) => vault.nodeOnceNamed(target)?.path ?? []) : []
    return { paths: [proposal.path, ...targets], notes: [] }
  }

  private ofStored(path: string): string {
    return (this.stored ??= this.project.index.files()).get(path)?.revision ?? ABSENT
  }

  /** Of a tracked citation, only the cited code counts: the rest of its file is not shown. */
  private async ofCode(cited: Cited): Promise<string> {
    const file = this.files.get(cited.path)
    if (!file || !isTracked(cited)) return file?.hash ?? ABSENT
    if (file.hash === cited.fingerprint.file) return cited.fingerprint.code
    return (await unlessNoParser(citedCode(file, cited), undefined))?.hash ?? file.hash
  }
}

export async function decisionBasis({ project }: Context, decision: ReviewAction): Promise<{ shown: Revision[] }> {
  return { shown: await new Revisions(project).behind([decision]) }
}
