import { Braces, Folder, Infinity as Always, MessageSquare, ShieldCheck, Tag, Terminal } from '@lucide/vue'
import type { Component } from 'vue'
import type { Curation } from '../../../src-main/subjects/rules/triggers'
import { t } from './messages'

export interface TriggerGroup {
  label: string
  icon: Component
  /** Empty for `always`. */
  values: string[]
}

/** What fires a passage comes before what only limits it. */
const LISTS = { commands: Terminal, code: Braces, paths: Folder, requests: MessageSquare, keywords: Tag }

export function triggerGroups(curation: Curation): TriggerGroup[] {
  const lists = (Object.keys(LISTS) as (keyof typeof LISTS)[]).map((kind) => ({
    label: t(kind),
    icon: LISTS[kind],
    values: curation[kind],
  }))
  const checks = curation.checks.map(
    ({ pattern, regex, command, message }) => pattern ?? regex ?? command ?? message ?? '',
  )
  return [
    ...(curation.always ? [{ label: t('always'), icon: Always, values: [] }] : []),
    ...[{ label: t('checks'), icon: ShieldCheck, values: checks }, ...lists].filter(({ values }) => values.length > 0),
  ]
}

export function firedText(count: number): string {
  return count > 0 ? t('fired', { n: count }) : t('neverFired')
}

/** All that the margin knows of a passage, a line for each fact. */
export function describeTriggers(curation: Curation, fired: number | undefined): string[] {
  const groups = triggerGroups(curation).map(({ label, values }) =>
    values.length ? `${label}: ${values.join(', ')}` : label,
  )
  if (curation.strong) groups.unshift(t('strong'))
  if (groups.length === 0) return [t(curation.skip ? 'skip' : 'none')]
  return fired === undefined ? groups : [...groups, firedText(fired)]
}
