import { PkError } from '../../base/errors'
import { coversPath } from '../../base/globs'
import type { ClientId } from '../../clients/clients'
import { notePath, type FiledType } from '../../notes/layout'
import type { Project } from '../../project/project'
import type { Entry } from './entry'
import { notesFor, type ImportedNote } from './notes'
import { readSources, type Skipped, type Sources } from './sources'
import { idMaker, survey, type Candidate } from './survey'

/** Each is a number or range of the list, an id, or a source's path, folder or glob. */
export interface Choice {
  pick?: string[]
  skip: string[]
}

export interface ImportItem extends Pick<Candidate, 'id' | 'type' | 'title' | 'summary' | 'state' | 'line'> {
  number: number
  source: string
  picked: boolean
  /** The note that it was imported as, or that holds its former wording. */
  note: string | null
  /** Of a decision record. */
  options: number
  retired: boolean
}

export interface ImportReport {
  sources: (Sources['files'][number] & { items: number })[]
  items: ImportItem[]
  /** The notes that the picked items become. */
  nodes: { id: string; type: FiledType; title: string; summary: string; path: string; source: string; line: number }[]
  skipped: Skipped[]
  /** The project has no vault, or only the empty folder that an undo leaves, so applying creates one. */
  createsVault: boolean
}

export interface ClientCost {
  client: ClientId
  tokens: number
  files: { path: string; tokens: number }[]
}

export interface ImportPlan {
  report: ImportReport
  notes: ImportedNote[]
  candidates: Candidate[]
  loaded: Sources['loaded']
}

/** `isPlanned` tells of files that the same change will create. */
export async function planImport(
  project: Project,
  choice: Choice,
  isPlanned: (path: string) => boolean = () => false,
): Promise<ImportPlan> {
  const { files, entries, skipped, loaded } = await readSources(project)
  const { vault } = project
  const taken = new Set(
    vault.notes().flatMap(({ id, former_ids }) => [id, ...former_ids].map((name) => name.toLowerCase())),
  )
  const pathOf = (type: FiledType, id: string, maturity: 'stable' | 'incubating' = 'incubating'): string =>
    project.inVault(notePath(type, id, maturity))
  const newId = idMaker((id) => {
    const type = id.slice(0, id.indexOf('-')) as FiledType
    return taken.has(id) || isPlanned(pathOf(type, id)) || isPlanned(pathOf(type, id, 'stable'))
  })
  const candidates = survey(project, entries, newId)
  const picked = choose(candidates, files, choice)
  const notes = notesFor(project, picked, candidates, newId)
  const report: ImportReport = {
    sources: files.map((file) => ({
      ...file,
      items: candidates.filter((one) => one.files.includes(file.path)).length,
    })),
    items: candidates.map((candidate, n) => {
      const { id, type, title, summary, state, file, line, note, record } = candidate
      const facts = { note: note?.id ?? null, options: record?.options.length ?? 0, retired: record?.retired ?? false }
      return {
        number: n + 1,
        id,
        type,
        title,
        summary,
        source: file,
        line,
        state,
        picked: picked.includes(candidate),
        ...facts,
      }
    }),
    nodes: notes.map(({ fields: { id, type, title, summary }, from }) => {
      return { id, type, title, summary, path: pathOf(type, id), source: from.file, line: from.line }
    }),
    skipped,
    createsVault: !project.layout.vault || vault.notes().length === 0,
  }
  return { report, notes, candidates, loaded }
}

function choose(candidates: Candidate[], files: Sources['files'], { pick, skip }: Choice): Candidate[] {
  const byId = new Map(candidates.map((candidate) => [candidate.id, candidate]))
  const named = (name: string): Candidate[] => {
    const [, from, to = from] = /^(\d+)(?:-(\d+))?$/.exec(name) ?? []
    const [first, last] = [Number(from), Number(to)]
    if (first >= 1 && first <= last && last <= candidates.length) return candidates.slice(first - 1, last)
    const one = byId.get(name)
    if (one) return [one]
    const covers = (path: Entry['file']): boolean => coversPath(name, path)
    if (files.some(({ path }) => covers(path))) return candidates.filter((candidate) => candidate.files.some(covers))
    throw new PkError('invalid-input', `"${name}" is no number, id or source of the list. Run "pk import" to see it.`)
  }
  // A reworded passage has a note already, so a second one is made only on request.
  const wanted = new Set(pick?.flatMap(named) ?? candidates.filter(({ state }) => state === 'new'))
  const unwanted = new Set(skip.flatMap(named))
  return candidates.filter((one) => one.state !== 'imported' && wanted.has(one) && !unwanted.has(one))
}

/** What the files that each client always loads add to every session. */
export async function costsOf(loaded: Sources['loaded']): Promise<ClientCost[]> {
  const reading = [...loaded].filter(([, files]) => files.size > 0)
  if (reading.length === 0) return []
  const { O200K_TOKENS } = await import('../../base/tokens')
  return reading.map(([client, texts]) => {
    const files = [...texts].map(([path, text]) => ({ path, tokens: O200K_TOKENS.of(text) }))
    return { client, tokens: files.reduce((sum, { tokens }) => sum + tokens, 0), files }
  })
}
