import type { Context } from '../define'
import { offeredPassages } from '../rules/offered'
import { editedPassages } from '../rules/reworded'
import { rulebookWithOrWithoutVault, type Passage } from '../rules/rulebook'
import { hasTriggers, isCurated, isEnforced, noCuration, type Curation } from '../rules/triggers'

export interface PassageCounts {
  passages: number
  /** With triggers, or enforced. */
  triggered: number
  /** Not curated yet. The rest are marked as no rule, or only introduce others. */
  waiting: number
}

export interface SourceList extends PassageCounts {
  hasVault: boolean
  /** A passage that stands in several counts for each, and once in the totals. */
  sources: (PassageCounts & { path: string })[]
}

export interface SourcePassage {
  /** Null until a new passage is saved. */
  id: string | null
  line: number
  endLine: number
  text: string
  curation: Curation
}

function countsOf(passages: Passage[], offered: Set<Passage>): PassageCounts {
  return {
    passages: passages.length,
    triggered: passages.filter(({ curation }) => hasTriggers(curation) || isEnforced(curation)).length,
    waiting: passages.filter((passage) => offered.has(passage) && !isCurated(passage.curation)).length,
  }
}

export async function sources({ project }: Context): Promise<SourceList> {
  const rulebook = await rulebookWithOrWithoutVault(project)
  const offered = new Set(offeredPassages(rulebook))
  const places = Map.groupBy(
    rulebook.passages.flatMap((passage) => [passage, ...passage.copies].map(({ path }) => ({ path, passage }))),
    ({ path }) => path,
  )
  return {
    hasVault: !!project.layout.vault,
    ...countsOf(rulebook.passages, offered),
    sources: rulebook.sources.map((path) => ({
      path,
      ...countsOf(
        (places.get(path) ?? []).map(({ passage }) => passage),
        offered,
      ),
    })),
  }
}

export async function sourcePassages(
  { project, now }: Context,
  { path, text }: { path: string; text: string },
): Promise<{ passages: SourcePassage[] }> {
  const edited = await editedPassages(project, path, text, now)
  return {
    passages: edited.map(({ now: { line, endLine, text }, was }) => ({
      id: was?.id ?? null,
      line,
      endLine,
      text,
      curation: was?.curation ?? noCuration(),
    })),
  }
}
