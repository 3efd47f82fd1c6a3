import type { ReviewItem } from '../../../src-main/subjects/review/review-items'
import { labelOf } from '../inspector/labels'
import type { Entry, Group } from './entries'
import { t } from './messages'

export function headingOf({ kind, cause }: Group): string {
  if (!cause) return t(`${kind}-group`)
  return cause === 'uncommitted' ? t('uncommitted') : cause.subject
}

export function fieldLabel(field: string): string {
  return field === 'summary_section' ? t('summarySection') : labelOf(field)
}

/** The line under a row's title. */
export function gistOf({ item }: Entry): string {
  if (item.drifted) return item.drifted.map(({ symbol, path, state }) => `${t(state)}: ${symbol ?? path}`).join(', ')
  if (item.kind === 'duplicate') return item.ids.toReversed().join(', ')
  // An imported note's summary mostly repeats its title.
  if (item.facts?.file) return item.facts.file
  if (item.edits) return item.edits.map(({ id, title }) => title || id).join(', ')
  if (!item.type) return reasonOf(item)
  return item.changes?.map(({ field }) => fieldLabel(field)).join(', ') ?? item.summary
}

/** Why an item is here. The engine's own `reason` says the same, but only in English. */
export function reasonOf({ kind, ids: [, other = ''], type, edits, rival, facts = {} }: ReviewItem): string {
  const { by, session, file = '', missing, copiedFrom, adoptions = 0, likeness = 'keywords' } = facts
  if (rival) return t(rival.passage ? 'contradictsPassage' : 'contradictsNote', { rule: rival.passage ?? rival.id })
  if (kind === 'drift') return t('drift-reason')
  if (kind === 'source') return t(missing ? 'sourceGone' : 'sourceChanged', { file })
  if (kind === 'duplicate') return t(`same-${likeness}`)
  if (kind === 'promotion') return t('adopted', { n: adoptions })
  if (kind === 'eviction') return t('outranked', { practice: other })
  if (!type && !edits) return t('noTarget', { id: other })
  if (copiedFrom)
    return t('copiedFrom', { project: copiedFrom.replace(/\/.*/s, ''), id: copiedFrom.replace(/^.*?\//s, '') })
  if (session) return by ? t('proposedByIn', { by, session }) : t('proposedIn', { session })
  if (file) return t('importedFrom', { file })
  return by ? t('proposedBy', { by }) : t('unreviewed')
}
