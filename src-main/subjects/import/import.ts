import type { Language } from '../../base/language'
import { unique } from '../../base/text/order'
import type { Context, Planned, WriteContext } from '../define'
import { createNode, updateNode } from '../editing/nodes'
import { passageKey } from './changed-notes'
import { costsOf, planImport, type Choice, type ClientCost, type ImportReport } from './plan'
import { holdsPartOf, type Candidate } from './survey'

export async function importPreview(
  { project }: Context,
  input: Choice & { costs: boolean },
): Promise<ImportReport & { alwaysLoaded: ClientCost[] }> {
  const { report, loaded } = await planImport(project, input)
  return { ...report, alwaysLoaded: input.costs ? await costsOf(loaded) : [] }
}

export async function importNotes(
  context: WriteContext,
  input: Choice & { lang?: Language },
): Promise<Planned<ImportReport & { relinked: string[] }>> {
  const { project, draft, actor } = context
  const isPlanned = (path: string): boolean => draft.bytes(path) !== null
  let plan = await planImport(project, input, isPlanned)
  if (plan.report.createsVault && plan.notes.length > 0) {
    await (await import('../init/init')).init(context, { lang: input.lang, only: 'knowledge' })
    // The vault's first notes may have taken some of the ids.
    const pick = plan.report.items.filter(({ picked }) => picked).map(({ number }) => String(number))
    plan = await planImport(project, { pick, skip: [] }, isPlanned)
  }
  for (const { fields, body } of plan.notes) createNode(context, fields, body)
  const relinked = actor.kind === 'person' ? relink(context, plan.candidates) : []

  const title = `Import ${plan.notes.length} ${plan.notes.length === 1 ? 'note' : 'notes'}`
  const details = { sources: unique(plan.notes.map(({ from }) => from.file)) }
  return {
    result: { ...plan.report, relinked },
    change: draft.finish(title, { log: { action: 'pk:import', summary: title, details } }),
  }
}

/** Follows passages that moved, word for word, to another file. */
function relink(context: WriteContext, candidates: Candidate[]): string[] {
  return candidates.flatMap((candidate) => {
    const { note, hashes, files } = candidate
    if (!note || !(passageKey(note.import_hashes) === passageKey(hashes) || holdsPartOf(note, candidate))) return []
    if (note.imported_from.some((file) => files.includes(file))) return []
    updateNode(context, note, { imported_from: files })
    return [note.id]
  })
}
