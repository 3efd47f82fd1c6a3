import { localDay } from '../../base/text/dates'
import { oneLine } from '../../base/text/excerpt'
import { writeSections } from '../../notes/authoring/compose'
import type { Check } from '../../notes/schema'
import type { WriteContext } from '../define'
import { actorName } from '../editing/actor-name'
import { createNode } from '../editing/nodes'
import { keywordPicker } from '../import/keywords'
import { sentencesOf, titleOf } from '../import/prose'
import { generateId } from '../recording/recording'
import { PASSAGE_CONFLICTS } from '../review/conflict-items'
import type { Triggers } from '../rules/triggers'
import type { KnownRule } from './known-rules'

export interface NewRule {
  text: string
  why: string | undefined
  strong: boolean
  triggers: Triggers
  checks: Check[]
  examples: Record<'bad' | 'good', string[]>
  /** The passage that it was, that passage's source, and the folders in which its commands concerned it. */
  moved?: { id: string; path: string; title: string; commandScope: string[] }
}

const orNone = <T>(list: T[]): T[] | undefined => (list.length > 0 ? list : undefined)

function codeBlock(code: string): string {
  const longest = (code.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2)
  const fence = '`'.repeat(longest + 1)
  return [fence, code.trimEnd(), fence].join('\n')
}

/** An incubating rule keeps the `strong` that was wished for: only a stable rule is enforced. */
export async function planRuleNote(
  context: WriteContext,
  { text, why, strong, triggers, checks, examples, moved }: NewRule,
  conflicts: KnownRule[],
): Promise<{ id: string; path: string; isApproved: boolean }> {
  const { project, actor, now } = context
  const isApproved = actor.kind === 'person' && conflicts.length === 0
  const summary = oneLine(text)
  const title = moved?.title || titleOf(summary) || summary
  const id = generateId('rule', moved?.title || (sentencesOf(summary)[0] ?? summary))
  const author = await actorName(project.root, actor)
  const person = actor.kind === 'person' ? author : await actorName(project.root, { kind: 'person' })
  const idsOf = (kind: KnownRule['kind']): string[] | undefined =>
    orNone(conflicts.filter((rule) => rule.kind === kind).map((rule) => rule.id))
  const { always, paths, code, commands, keywords, requests } = triggers
  const conditions = Object.entries({ path_prefixes: paths, code, commands }).filter(([, list]) => list.length > 0)

  const path = createNode(
    context,
    {
      id,
      type: 'rule',
      title,
      summary,
      priority: strong ? 'strong' : undefined,
      owner: strong ? person : undefined,
      checks: orNone(checks),
      command_scope: orNone(moved?.commandScope ?? []),
      keywords: orNone(keywords) ?? orNone(keywordPicker([summary])(summary, title)) ?? [title],
      requests: orNone(requests),
      always: always || undefined,
      applies_when: conditions.length > 0 ? Object.fromEntries(conditions) : undefined,
      maturity: isApproved ? 'stable' : 'incubating',
      review_status: isApproved ? 'approved' : 'pending',
      conflicts_with: idsOf('note'),
      remembered_by: author,
      former_ids: moved && [moved.id],
      [PASSAGE_CONFLICTS]: idsOf('passage'),
      ...(isApproved && { last_verified_at: localDay(now), reviewed_by: person, reviewed_at: now.toISOString() }),
    },
    writeSections([
      ['Summary', text],
      ['Why', why],
      ['Bad', examples.bad.map(codeBlock).join('\n\n')],
      ['Good', examples.good.map(codeBlock).join('\n\n')],
      ['Source', `\`${moved?.path ?? 'pk remember'}\`, ${localDay(now)}`],
    ]),
  )
  return { id, path, isApproved }
}
