import { O200K_TOKENS } from '../../base/tokens'
import { CLIENTS, type ClientId } from '../../clients/clients'
import type { Project } from '../../project/project'
import { filesLoadedBy } from '../instructions/loaded-files'
import { withoutInstructionsBlock } from '../instructions/pk-block'
import { checkInstructionPaths, type StalePath } from '../instructions/stale-paths'
import { readRulebook } from '../rules/read-rulebook'
import { listedSources, type FileProblem } from '../rules/rulebook'
import { isCurated } from '../rules/triggers'

/** What the team's instruction files hold today. */
export interface Survey {
  /** Those with passages. One that stands in several files counts for each. */
  sources: { path: string; passages: number }[]
  /** Each counts once. */
  passages: number
  /** Of all passages, whether or not a client loads them. */
  tokens: number
  uncurated: number
  problems: FileProblem[]
  stalePaths: StalePath[]
  clients: {
    id: ClientId
    name: string
    /** The files that it loads at the start of every chat, and their tokens without the block of `pk`. */
    loads: string[]
    tokens: number
  }[]
}

/** Needs no vault. */
export async function survey(project: Project, clients: ClientId[]): Promise<Survey> {
  const { sources, passages, problems } = readRulebook(project, await listedSources(project)).rulebook
  const places = Map.groupBy(
    passages.flatMap((passage) => [passage, ...passage.copies]),
    ({ path }) => path,
  )
  return {
    sources: sources.map((path) => ({ path, passages: places.get(path)?.length ?? 0 })).filter((one) => one.passages),
    passages: passages.length,
    tokens: tokensOf(passages.map(({ text }) => text)),
    uncurated: passages.filter(({ curation }) => !isCurated(curation)).length,
    problems,
    stalePaths: (await checkInstructionPaths(project)).stale,
    clients: clients.map((id) => {
      const loaded = [...filesLoadedBy(project.root, id)].filter(([path]) => places.has(path))
      const texts = loaded.map(([, text]) => withoutInstructionsBlock(text).trim())
      return { id, name: CLIENTS[id].name, loads: loaded.map(([path]) => path), tokens: tokensOf(texts) }
    }),
  }
}

function tokensOf(texts: string[]): number {
  return texts.reduce((sum, text) => sum + O200K_TOKENS.of(text), 0)
}
