import { PkError } from '../../base/errors'
import { UTF8_BYTES, type Measure } from '../../base/measure'
import { maskSecretsIn } from '../../base/secrets/secrets'
import type { Project } from '../../project/project'
import type { Context } from '../define'
import { driftedNotes } from '../drift/drifted-notes'
import { alreadyLoadedBy } from '../import/already-loaded'
import { outdatedBy, outdatedWarning, type SourceChange } from '../rules/source-changes'
import { namesChange, type ChangeRequest } from '../rules/change-input'
import { followedRulebook } from '../rules/followed-rulebook'
import type { Candidate, Content, Format, Section } from './candidate'
import { gatherBrief, gatherForTask, type TaskRequest } from './gather'
import { asDrifted, withWarning } from './note-content'
import { explained, pack, type Omitted, type Packed } from './pack'
import { passageWithName } from './passage-content'
import type { ReasonCode } from './reasons'
import { contentWithId } from './sources'

/** No line of the index is shorter, so a budget has no use for more titles than this allows. */
const SHORTEST_TITLE = { tokens: 8, bytes: 32 }
const LONGEST_INDEX = 500

export interface BundleRequest extends TaskRequest, ChangeRequest {
  budget: number
  unit: Measure['unit']
  format: Format
  pin: string[]
  drop: string[]
  /** What the agent has been given already. Unlike `drop`, these need not exist any more, and a pin overrides them. */
  delivered: string[]
  withCode?: boolean
  /** The pins and drops were stored earlier, so one whose note has gone is no mistake. */
  stored?: boolean
}

export interface Bundle extends Packed, Pick<BundleRequest, 'budget' | 'unit' | 'format'> {
  /** Null when the budget is in bytes, which never loads the tokenizer. */
  tokens: number | null
  /** Stored pins and drops that name nothing now. */
  gone?: string[]
  /** What could not be read of a diff. */
  warnings?: string[]
}

export async function bundle({ project }: Pick<Context, 'project'>, request: BundleRequest): Promise<Bundle> {
  const { task, files, matchesOnly, budget, unit, format } = request
  const rulebook = await followedRulebook(project)
  const change = namesChange(request)
    ? await (await import('../checks/read-change')).readChange(project, request)
    : undefined
  const gathered =
    task.trim() || change || files.length > 0 || matchesOnly
      ? await gatherForTask(project, rulebook, request, change)
      : await gatherBrief(project, rulebook, Math.min(LONGEST_INDEX, Math.ceil(budget / SHORTEST_TITLE[unit])))
  const offered = firstOfEach(gathered.candidates)
  const named = async (id: string): Promise<Content> =>
    offered.find((other) => other.id === id && other.section !== 'index') ??
    passageWithName(project, rulebook, id) ??
    (await contentWithId(project, id))
  const gone: string[] = []
  const marked = async (ids: string[]): Promise<Content[]> => {
    const found = ids.map((id) =>
      named(id).catch((error: unknown) => {
        if (!request.stored || !(error instanceof PkError) || error.code !== 'not-found') throw error
        gone.push(id)
        return []
      }),
    )
    return (await Promise.all(found)).flat()
  }
  const pinned = new Map((await marked(request.pin)).map((content) => [content.id, content]))
  const dropped = await marked(request.drop)
  const contested = dropped.find(({ id }) => pinned.has(id))
  if (contested) throw new PkError('invalid-input', `"${contested.id}" is both pinned and dropped.`)

  const droppedIds = new Set(dropped.map(({ id }) => id))
  const delivered = new Set(request.delivered)
  const isLoaded = alreadyLoadedBy(project, request.client, files)
  const isDelivered = (id: string): boolean => {
    const note = request.client && project.vault.node(id)
    return delivered.has(id) || (!!note && isLoaded(note))
  }
  const setAside: Omitted[] = dropped.map((content) => explained(content, { code: 'dropped' }))
  const isOutdated = outdatedBy(project, rulebook)
  const changeOf = (id: string): SourceChange | undefined => {
    const note = project.vault.node(id)
    return note && isOutdated(note)
  }
  const whyOut = ({ id, practice = '' }: Candidate): ReasonCode | undefined =>
    droppedIds.has(id)
      ? 'dropped'
      : isDelivered(id)
        ? 'delivered'
        : droppedIds.has(practice)
          ? 'practice-out'
          : changeOf(id) && 'outdated'
  const kept = offered.flatMap((candidate): Candidate[] => {
    if (pinned.has(candidate.id)) return candidate.section === 'index' ? [] : [{ ...candidate, pinned: true }]
    const code = whyOut(candidate)
    if (code) setAside.push(explained(candidate, { code }))
    return code ? [] : [candidate]
  })
  const added = [...pinned.values()].map((content): Candidate => ({
    ...content,
    section: sectionOfPinned(content),
    reason: { code: 'pinned' },
    pinned: true,
  }))
  const candidates = firstOfEach([...kept, ...added]).map((candidate) => {
    const outdated = candidate.pinned && changeOf(candidate.id)
    return outdated ? withWarning(candidate, 'outdated', outdatedWarning(outdated)) : candidate
  })
  const others = firstOfEach([...setAside, ...gathered.omitted]).filter(
    ({ id }) => !candidates.some((other) => other.id === id),
  )

  const measure = unit === 'bytes' ? UTF8_BYTES : (await import('../../base/tokens')).O200K_TOKENS
  const labelled = await withDriftLabels(project, candidates)
  const complete = request.withCode ? await (await import('./cited-code')).withCitedCode(project, labelled) : labelled
  const packed = pack(await maskSecretsIn(complete), { budget, format, measure })
  const omitted = [...packed.omitted, ...(await maskSecretsIn(others))]
  const remarks = { ...(request.stored && { gone }), ...(change && { warnings: change.warnings }) }
  return { ...packed, omitted, tokens: unit === 'tokens' ? packed.size : null, budget, unit, format, ...remarks }
}

/** The index gives no advice, and checking its hundreds of titles would read every cited file at each session's start. */
async function withDriftLabels(project: Project, candidates: Candidate[]): Promise<Candidate[]> {
  const notes = candidates.filter(({ section }) => section !== 'index').map(({ id }) => project.vault.node(id))
  const drifted = await driftedNotes(project, notes)
  return candidates.map((candidate) => {
    const citations = drifted.get(candidate.id)
    return citations ? asDrifted(candidate, citations) : candidate
  })
}

function sectionOfPinned({ type, labels }: Content): Section {
  if (labels.includes('rejected')) return 'rejected'
  if (type === 'decision') return 'decisions'
  return ['practice', 'rule'].includes(type) && !labels.includes('retired') ? 'practices' : 'notes'
}

function firstOfEach<T extends { id: string }>(items: T[]): T[] {
  return [...Map.groupBy(items, ({ id }) => id).values()].flatMap((same) => same.slice(0, 1))
}
