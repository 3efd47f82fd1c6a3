import { PkError } from '../../base/errors'
import { maskSecretsIn } from '../../base/secrets/secrets'
import { writeBlock } from '../../notes/front-matter/serialize'
import type { Data } from '../../notes/front-matter/tree'
import { editAsData } from '../../notes/proposal'
import { addedFields, teamValues } from '../../notes/team/team-schema'
import { graphNode, type GraphNode } from '../../notes/vault/graph-data'
import type { Context } from '../define'
import { driftedNotes } from '../drift/drifted-notes'
import { outdatedBy, outdatedWarning } from '../rules/source-changes'
import { memoryDocument } from '../journal/state'
import { passageNamed, rulebookOf } from '../rules/rulebook'
import { asRule, type PassageContext, type PassageRule } from '../rules/show-passages'
import type { Curation } from '../rules/triggers'

/** A journal entry, a decision, a proposed edit, or the task, questions or context. */
interface MemoryNode {
  id: string
  type: 'journal' | 'decision' | 'memory' | 'proposal'
  title: string
  body: string
}

interface PassageNode extends PassageRule {
  type: 'rule'
  body: string
  triggers: Curation
}

export interface Shown {
  node: GraphNode | MemoryNode | PassageNode
  /** Only for a passage of a source. */
  passage?: PassageContext
  /** Relative to the project root. */
  path: string
  line: number
  broken: boolean
  backlinks: string[]
  /** The note's values for the fields that its team's schema adds, if it adds any. */
  fields?: Record<string, Data>
  /** The citations whose code has changed since the note was verified, if any has. */
  drifted?: string[]
  /** Why an imported note is not current, if its source has changed or is gone. */
  outdated?: string
}

export async function show({ project }: Context, { id }: { id: string }): Promise<Shown> {
  const { vault, index } = project
  const note = vault.note(id) ?? vault.nodeOnceNamed(id)
  if (note) {
    const backlinks = vault.backlinks(note).map((other) => other.id)
    const drifted = (await driftedNotes(project, [note])).get(note.id)
    const change = note.imported_from.length > 0 && outdatedBy(project, await rulebookOf(project))(note)
    const added = addedFields(vault.schemaOf(note.type))
    const values = Object.entries(teamValues(note.own, added)).filter(([key]) => added.some(({ name }) => name === key))
    return {
      node: graphNode(vault, note),
      path: note.path,
      line: 1,
      broken: note.broken,
      backlinks,
      ...(added.length > 0 && { fields: Object.fromEntries(values) }),
      ...(drifted && { drifted }),
      ...(change && { outdated: outdatedWarning(change) }),
    }
  }
  for (const type of ['decision', 'journal', 'memory'] as const) {
    const found = type === 'memory' ? await memoryDocument(project, id) : index.documents(type, id)[0]
    if (!found) continue
    const backlinks = vault.referring('link', id).map((other) => other.id)
    const line = 'line' in found ? found.line : 1
    return {
      node: { id, type, title: found.title, body: found.text },
      path: found.path,
      line,
      broken: false,
      backlinks,
    }
  }
  const [proposal] = index.documents('proposal', id)
  if (proposal) {
    const { title, path, status, proposed_by, session } = proposal
    const origin = { status, proposed_by, session }
    const body = writeBlock(
      'edits' in proposal
        ? { ...origin, applied: proposal.applied, edits: proposal.edits.map(editAsData) }
        : { target: proposal.target, ...origin, before: proposal.before, changes: proposal.changes },
    ).join('\n')
    return { node: { id, type: 'proposal', title, body }, path, line: 1, broken: false, backlinks: [] }
  }
  const rulebook = await rulebookOf(project)
  const found = passageNamed(rulebook, id)
  if (found) {
    const { path, line, text, curation } = found
    const node = await maskSecretsIn<PassageNode>({ ...asRule(found), type: 'rule', body: text, triggers: curation })
    return { node, passage: node.passage, path, line, broken: false, backlinks: [] }
  }
  const [, file, line = ''] = /^(?:\.\/)?(.+):(\d+)(?:-\d+)?$/.exec(id) ?? []
  if (file) {
    const cause = rulebook.sources.includes(file)
      ? `Line ${line} of ${file} is in no passage.`
      : (rulebook.problems.find((problem) => problem.file === file)?.message ?? `${file} is not a source of rules.`)
    throw new PkError('not-found', `${cause} Try "pk search".`)
  }
  throw new PkError('not-found', `No note has the id "${id}". Try "pk search".`)
}
