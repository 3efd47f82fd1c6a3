import { PkError } from '../../base/errors'
import { blobText } from '../../base/git/file-history'
import { tryGit } from '../../base/git/run-git'
import { unique } from '../../base/text/order'
import { writeSections } from '../../notes/authoring/compose'
import { setFields } from '../../notes/front-matter/edit'
import type { Note } from '../../notes/note'
import { candidateIds, isRetired } from '../../notes/vault/ranking'
import type { Project } from '../../project/project'
import { createNode, requireResolved } from '../editing/nodes'
import { entriesOf, passageKey, rewordingOf, successorOf } from '../import/changed-notes'
import type { Entry } from '../import/entry'
import { notesFor, type ImportedNote } from '../import/notes'
import { readSource } from '../import/read-source'
import { sourceChangeFinder } from '../rules/source-changes'
import { idMaker, type Candidate } from '../import/survey'
import { hashesIn, hashOf, readDocument } from '../instructions/blocks'
import { listedSources } from '../rules/rulebook'
import { KEPT_HEADING, mergeBody } from './merge-body'
import { archive } from './note-actions'
import type { AppliedAction } from './review-action'
import type { ReviewBatch } from './review-batch'

const VERSIONS_SEARCHED = 30

/** Gives an imported note the words that its source has now. What a person may have written stays in the note. */
export async function reword(batch: ReviewBatch, node: Note, reason = 'manual-reword'): Promise<AppliedAction> {
  const { project } = batch.authoring
  const change = sourceChangeFinder(project, await listedSources(project))(node)
  if (!change) return { type: 'reword', node_id: node.id, from: node.source_path, to: node.source_path, reason }
  const entry = rewordingOf(node, entriesOf(project, change.file))
  const successor = entry && successorOf(project, entry)
  const [next, ...options] = entry && !successor ? notesOf(project, node, entry) : []
  if (!next) {
    const message = successor
      ? `The new wording of "${node.id}" is the note "${successor.id}" already. Use "pk supersede".`
      : `${change.file} has no new wording for "${node.id}". Keep the note with "pk verify", or drop it with "pk archive".`
    throw new PkError('invalid-input', message)
  }

  const formerText = await formerSource(project, node, change.file)
  const formerEntries = readSource(change.file, formerText).filter(
    ({ hashes }) => passageKey(hashes) === passageKey(node.import_hashes),
  )
  const formerEntry = formerEntries.length > 1 ? rewordingOf(node, formerEntries) : formerEntries[0]
  const formerNotes = formerEntry ? notesOf(project, node, formerEntry) : []
  const former = new Set([
    ...node.import_hashes,
    ...(formerText ? hashesIn(formerText) : []),
    ...formerNotes.flatMap((one) => [
      hashOf({ text: one.fields.title }),
      ...readDocument(bodyOf(one)).blocks.map(hashOf),
    ]),
  ])

  const kept = takeWords(batch, node, next, former)
  const optionIds = entry?.record ? rewordOptions(batch, node, options, former, kept) : []
  const { keywords, import_hashes, status, archive_reason } = next.fields
  const moved = batch.update(batch.node(node.id), {
    imported_from: [change.file],
    import_hashes,
    ...(Array.isArray(keywords) && { keywords: unique([...node.keywords, ...keywords]) }),
    ...(optionIds.length > 0 && { option_ids: unique([...node.option_ids, ...optionIds]) }),
    ...batch.signature(reason),
  })
  if (status === 'archived')
    archive(batch, batch.node(node.id), typeof archive_reason === 'string' ? archive_reason : reason)
  if (node.checks.length > 0) kept.push(`${node.id}: its checks, which apply again`)
  return { type: 'reword', ...moved, reason, kept }
}

/** What importing the entry would write, under the note's id. */
function notesOf(project: Project, { id }: Note, entry: Entry): ImportedNote[] {
  const candidate: Candidate = { ...entry, id, files: [entry.file], state: 'new' }
  return notesFor(
    project,
    [candidate],
    [candidate],
    idMaker((taken) => !!project.vault.nodeOnceNamed(taken)),
  )
}

function bodyOf({ fields, body }: ImportedNote): string {
  return `${writeSections([['Summary', fields.summary]])}\n\n${body}`
}

/** The source as the note was imported from it, which tells a person's words from the author's. Empty if git lacks it. */
async function formerSource({ root }: Project, { import_hashes }: Note, file: string): Promise<string> {
  const log = await tryGit(root, ['log', `-${VERSIONS_SEARCHED}`, '--format=%H', '--diff-filter=ACMR', '--', file])
  for (const commit of log?.split('\n').filter(Boolean) ?? []) {
    const text = await blobText(root, `${commit}:./${file}`)
    const hashes = hashesIn(text)
    if (import_hashes.every((hash) => hashes.has(hash))) return text
  }
  return ''
}

/** Returns what was kept, for a person to look at. */
function takeWords(batch: ReviewBatch, note: Note, next: ImportedNote, former: ReadonlySet<string>): string[] {
  requireResolved(batch.authoring, note)
  const { draft } = batch.authoring
  const { title, summary } = next.fields
  const merged = mergeBody(draft.read(note.path) ?? '', { body: bodyOf(next), former, summary: note.summary })
  // Import titles a rule with its first words, which must not outlive them.
  const [derived] = readSource('AGENTS.md', `# Rules\n\n- ${note.summary}`)
  const isSources =
    [title, derived?.title].includes(note.title) ||
    ['', '.', '。'].some((stop) => former.has(hashOf({ text: note.title + stop })))
  draft.edit(note.path, () => setFields(merged.text, { summary, ...(isSources && { title }) }, note.path))
  batch.reread(note.id, note.path)
  return [
    ...(isSources ? [] : [`${note.id}: its title`]),
    ...(merged.kept ? [`${note.id}: text that may be yours, under "${KEPT_HEADING}"`] : []),
  ]
}

/** Options are paired by title. One that the record no longer weighs is archived. Returns the ids of the new ones. */
function rewordOptions(
  batch: ReviewBatch,
  practice: Note,
  options: ImportedNote[],
  former: ReadonlySet<string>,
  kept: string[],
): string[] {
  const { vault } = batch.authoring.project
  const unpaired = new Set(
    candidateIds(vault, practice)
      .filter((id) => vault.node(id)?.imported_from.length)
      .map((id) => batch.node(id)),
  )
  const added: string[] = []
  for (const next of options) {
    const { id, title, base_score, recommended } = next.fields
    const own = [...unpaired].find((option) => option.title === title)
    if (own) {
      unpaired.delete(own)
      kept.push(...takeWords(batch, own, next, former))
      if (!own.recommended === !recommended) continue
      batch.update(batch.node(own.id), { base_score, recommended })
      kept.push(`${own.id}: the record's choice changed, and so did its score, from ${own.base_score}`)
    } else {
      const { maturity, review_status } = practice
      createNode(batch.authoring, { ...next.fields, maturity, review_status }, next.body)
      added.push(id)
    }
  }
  for (const option of unpaired) if (!isRetired(option)) archive(batch, option, 'no-longer-in-source')
  return added
}
