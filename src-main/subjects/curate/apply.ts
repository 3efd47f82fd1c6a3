import { PkError } from '../../base/errors'
import { maskSecretsIn } from '../../base/secrets/secrets'
import { count } from '../../base/text/words'
import type { Fields } from '../../notes/front-matter/serialize'
import type { Note } from '../../notes/note'
import type { Planned, WriteContext } from '../define'
import { proposeTriggers } from '../editing/batch-proposals'
import { backtest, type ScopedTriggers } from '../rules/backtest'
import { triggerCritic } from '../rules/backtest-warnings'
import { triggersOfNote } from '../rules/note-triggers'
import { readRulebook } from '../rules/read-rulebook'
import { listedSources, passageAt, passageNamed, placeOf, type Passage, type Rulebook } from '../rules/rulebook'
import { planCurations } from '../rules/save-curation'
import type { Curation } from '../rules/triggers'
import { addUp, refuseSilencing } from './combine'
import { labelOf, readEntry, type Entry, type Stated } from './entry'
import { noteTriggersAfter, planNote } from './notes'
import { curatePassage } from './passages'

export interface Curated {
  /** These three count entries, and add up to all that were given. */
  applied: number
  proposed: number
  refused: number
  /** The one proposal that holds an agent's triggers for approved notes. */
  proposal: string | null
  /** Refused entries first, then what to revise in the others. */
  warnings: string[]
  /** For each passage or note whose triggers an edit can fire, the busiest first. */
  backtest: { id: string; source: string; line: number; fired: number; commits: number; rate: number }[]
}

/** A passage or note, with all that the input says of it. */
interface Target {
  subject: Passage | Note
  stated: Stated
  /** Of its entries. */
  labels: string[]
}

interface Accepted extends ScopedTriggers {
  subject: Passage | Note
  remarks: string[]
}

const isPassage = (subject: Passage | Note): subject is Passage => 'curation' in subject

export async function curate(context: WriteContext, { entries }: { entries: unknown[] }): Promise<Planned<Curated>> {
  const { project, draft, actor } = context
  const reading = readRulebook(project, await listedSources(project))
  const refusals: string[] = []
  const orRefuse = async (labels: string[], work: () => Promise<void>): Promise<void> => {
    try {
      await work()
    } catch (error) {
      if (!(error instanceof PkError)) throw error
      refusals.push(...labels.map((label) => `${label} is not applied. ${error.message}`))
    }
  }

  const targets = new Map<string, Target>()
  for (const [index, given] of entries.entries()) {
    const label = labelOf(given, index)
    await orRefuse([label], async () => {
      const entry = await readEntry(given)
      const subject = subjectOf(context, reading.rulebook, entry)
      const { stated = {}, labels = [] } = targets.get(subject.id) ?? {}
      targets.set(subject.id, { subject, stated: addUp(stated, entry.stated), labels: [...labels, label] })
    })
  }

  const accepted: Accepted[] = []
  const curations = new Map<string, Curation>()
  const toPropose: { note: Note; fields: Fields }[] = []
  let proposed = 0
  for (const { subject, stated, labels } of targets.values()) {
    await orRefuse(labels, async () => {
      if (isPassage(subject)) {
        const { curation, remarks } = await curatePassage(context, reading, subject, stated)
        curations.set(subject.id, curation)
        accepted.push({ subject, triggers: curation, scope: subject.scope, remarks })
        return
      }
      const triggers = noteTriggersAfter(subject, stated)
      if (actor.kind === 'agent' && (subject.priority === 'strong' || subject.checks.length > 0))
        refuseSilencing(triggersOfNote(subject), triggers)
      const fields = planNote(context, subject, triggers)
      if (fields) {
        toPropose.push({ note: subject, fields })
        proposed += labels.length
      }
      accepted.push({ subject, triggers, scope: [], remarks: [] })
    })
  }
  await planCurations(context, reading, curations)
  const proposal = toPropose.length > 0 ? proposeTriggers(context, toPropose) : null

  const { advice, rates } = await tryOut(context, accepted)
  const refused = refusals.length
  const warnings = await maskSecretsIn([...refusals, ...advice])
  return {
    result: { applied: entries.length - refused - proposed, proposed, refused, proposal, warnings, backtest: rates },
    change: draft.finish(`Curate ${count(accepted.length, 'rule')}`),
  }
}

function subjectOf({ project }: WriteContext, rulebook: Rulebook, { id, source, line }: Entry): Passage | Note {
  const missing = (cause: string): PkError => new PkError('not-found', `It points at no passage: ${cause}.`)
  if (id !== undefined) {
    const named = passageNamed(rulebook, id) ?? project.vault.node(id)
    if (!named) throw missing('no passage or note has this id')
    return named
  }
  if (source === undefined || line === undefined) throw missing('give "id", or "source" and "line"')
  const found = passageAt(rulebook, source, line) ?? project.vault.nodes().find(({ path }) => path === source)
  if (found) return found
  if (rulebook.sources.includes(source)) throw missing(`line ${line} of ${source} is in none`)
  const problem = rulebook.problems.find(({ file }) => file === source)
  throw missing(problem?.message.replace(/\.$/, '') ?? `${source} is not one of the project's sources`)
}

async function tryOut(
  { project }: WriteContext,
  accepted: Accepted[],
): Promise<{ advice: string[]; rates: Curated['backtest'] }> {
  const [tests, criticise] = await Promise.all([backtest(project, accepted), triggerCritic(project.root)])
  const advice: string[] = []
  const rates: Curated['backtest'] = []
  for (const [n, tested] of tests.entries()) {
    const rule = accepted[n]
    if (!rule) continue
    const { id, path: source } = rule.subject
    const name = isPassage(rule.subject) ? `${id} (${placeOf(rule.subject)})` : id
    advice.push(...[...rule.remarks, ...criticise(rule, tested)].map((sentence) => `${name}: ${sentence}`))
    if (tested.tried === 0) continue
    const [fired, commits] = [tested.commits.length, tested.tried]
    const line = isPassage(rule.subject) ? rule.subject.line : 1
    rates.push({ id, source, line, fired, commits, rate: Number((fired / commits).toFixed(3)) })
  }
  return { advice, rates: rates.sort((a, b) => b.rate - a.rate) }
}
