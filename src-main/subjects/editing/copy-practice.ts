import { basename } from 'node:path'
import { PkError } from '../../base/errors'
import { readProjectText } from '../../base/files/read'
import { asProposal, type Destination } from '../../notes/authoring/copy'
import { withRenamedReferences } from '../../notes/authoring/rename-references'
import { setFields } from '../../notes/front-matter/edit'
import { slugOf } from '../../notes/ids'
import { notePath, stemOf } from '../../notes/layout'
import { readNote } from '../../notes/read-note'
import { candidateIds, isRetired } from '../../notes/vault/ranking'
import { evidenceLocator } from '../../project/evidence/exists'
import type { Context, Planned, WriteContext } from '../define'
import { requireSafeId } from './nodes'

/** A practice, then its options, on their way to another project. */
export interface Parcel {
  origin: string
  notes: { path: string; text: string }[]
}

/** Rejected and archived options stay behind: as proposals they could be recommended again. */
export function exportPractice({ project }: Context, { id }: { id: string }): Parcel {
  const { vault } = project
  const practice = vault.node(id)
  if (practice?.type !== 'practice') throw new PkError('not-found', `No practice has the id "${id}".`)
  const options = candidateIds(vault, practice)
    .flatMap((option) => vault.node(option) ?? [])
    .filter((option) => option.type === 'option' && !isRetired(option))
  const notes = [practice, ...options].map(({ path }) => ({ path, text: readProjectText(project.root, path) ?? '' }))
  return { origin: basename(project.root), notes }
}

/** Plans the notes as proposals, and returns their paths. An id that is taken gets the origin's name added. */
export function copyPractice(
  { project, draft }: WriteContext,
  { origin, notes: files }: Parcel,
): Planned<{ paths: string[] }> {
  const parcel = files.map(({ path, text }) => ({ text, note: readNote(path, text) }))
  const practice = parcel[0]?.note
  if (!practice || parcel.some(({ note }, n) => note.broken || note.type !== (n ? 'option' : 'practice'))) {
    throw new PkError('invalid-input', 'notes: give one whole practice, and then its options.')
  }
  const present = project.vault.notes()
  const earlier = present.find((note) => note.copied_from === `${origin}/${practice.id}` && !isRetired(note))
  if (earlier) {
    const message = `It was copied before, as ${earlier.path}. Archive that note to copy it again.`
    throw new PkError('conflict', message, { file: earlier.path })
  }

  const fold = (names: string[]): Set<string> => new Set(names.map((name) => name.toLowerCase()))
  const taken = fold(present.flatMap((note) => [note.id, stemOf(note.path), ...note.former_ids]))
  const arriving = fold(parcel.flatMap(({ note }) => [note.id, stemOf(note.path)]))
  const locate = evidenceLocator(project)
  const destination: Destination = {
    hasNote: (name) => taken.has(name.toLowerCase()) || arriving.has(name.toLowerCase()),
    hasFile: (cited) => locate(cited) !== undefined,
  }
  const chosen = new Set<string>()
  const copies = parcel.map(({ note, text }) => {
    const stem = `${note.id}-${slugOf(origin, 24) || 'copy'}`
    let id = taken.has(note.id.toLowerCase()) ? stem : note.id
    for (let n = 2; id !== note.id && (destination.hasNote(id) || chosen.has(id)); n++) id = `${stem}-${n}`
    chosen.add(requireSafeId(id))
    const fields = { copied_from: `${origin}/${note.id}`, ...(note.type === 'option' && { practice: practice.id }) }
    return { note, id, text: asProposal(note, text, origin, destination, fields) }
  })

  const renamings = copies
    .filter(({ note, id }) => id !== note.id || id !== stemOf(note.path))
    .map(({ note, id }) => {
      const names = fold([note.id, stemOf(note.path)])
      return { from: note.id, to: id, path: note.path, isNamed: (name: string) => names.has(name.toLowerCase()) }
    })
  const paths = copies.map(({ note, id, text }) => {
    const path = project.inVault(notePath(note.type, id, 'incubating'))
    const linked = renamings.reduce((current, renaming) => withRenamedReferences(note.path, current, renaming), text)
    draft.create(path, setFields(linked, { id }, note.path))
    return path
  })
  return { result: { paths }, change: draft.finish(`Copy a practice from ${origin}`) }
}
