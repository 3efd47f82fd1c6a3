import { blobText } from '../../base/git/file-history'
import { oneLine } from '../../base/text/excerpt'
import { unique } from '../../base/text/order'
import { TRIGGERS_FOLDER } from '../../notes/layout'
import type { Project } from '../../project/project'
import { wordingOf } from '../rules/follow'
import { readRulebook } from '../rules/read-rulebook'
import { listedSources, placeOf } from '../rules/rulebook'
import { readTriggersFile, type TriggersEntry } from '../rules/triggers-file'
import { checksOnlyIn, type Effect } from './effects'

/** A passage whose triggers file gives it force, takes that away, or speaks in a person's name. */
export interface PassageChange {
  id: string
  /** `path:line`, or only its source when the passage is gone. */
  title: string
  effects: Effect[]
}

/** `changed` holds the vault's files that differ from the commit `base`, and `inBase` those of them that it has. */
export async function passageChanges(
  project: Project,
  base: string,
  { changed, inBase }: { changed: Set<string>; inBase: string[] },
): Promise<PassageChange[]> {
  const folder = `${project.inVault(TRIGGERS_FOLDER)}/`
  const isTriggersFile = (path: string): boolean =>
    path.toLowerCase().startsWith(folder.toLowerCase()) && path.endsWith('.triggers')
  if (![...changed].some(isTriggersFile)) return []

  const { rulebook, triggersFiles, entryOf, orphans } = readRulebook(project, await listedSources(project))
  const earlierFiles = [...triggersFiles].flatMap(([path, file]) => (changed.has(path) ? [] : file))
  for (const path of inBase.filter(isTriggersFile))
    earlierFiles.push(readTriggersFile(await blobText(project.root, `${base}:./${path}`)))
  const earlier = Map.groupBy(
    earlierFiles.flatMap(({ source, entries }) => entries.map((entry) => ({ ...entry, source }))),
    ({ id }) => id,
  )
  const passages = new Map(rulebook.passages.map((passage) => [passage.id, passage]))

  return unique([...entryOf.keys(), ...orphans.map(({ id }) => id), ...earlier.keys()]).flatMap((id) => {
    const before = earlier.get(id) ?? []
    const after = entryOf.get(id) ?? orphans.find((entry) => entry.id === id)
    const passage = passages.get(id)
    const { source = '', opening = '' } = after ?? before[0] ?? {}
    // Anyone can write an entry's opening, so the source's own words are shown where there are any.
    const effects = effectsOn(before, after, oneLine(passage ? `${passage.leadIn} ${passage.text}` : opening))
    return effects.length > 0 ? { id, title: passage ? placeOf(passage) : `${source}: ${opening}`, effects } : []
  })
}

/** After a merge, a passage may have had entries in two files. */
function effectsOn(before: TriggersEntry[], after: TriggersEntry | undefined, text: string): Effect[] {
  const wasStrong = before.some(({ curation }) => curation.strong)
  const was = { checks: before.flatMap(({ curation }) => curation.checks) }
  const is = after?.curation
  const effects: Effect[] = []
  if (after && is?.strong) {
    if (!wasStrong) effects.push({ kind: 'strong', text })
    else if (!before.map(wordingOf).includes(wordingOf(after))) effects.push({ kind: 'reworded', text })
  } else if (wasStrong) effects.push({ kind: 'no-longer-strong' })
  for (const check of checksOnlyIn(is, was)) effects.push({ kind: 'check', check })
  for (const check of checksOnlyIn(was, is)) effects.push({ kind: 'check-removed', check })

  const gainsForce = effects.some(({ kind }) => kind === 'strong' || kind === 'check')
  const by = is?.approved_by
  if (by && (gainsForce || !before.some(({ curation }) => curation.approved_by === by)))
    effects.push({ kind: 'approved', by })
  return effects
}
