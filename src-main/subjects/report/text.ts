import { localDay } from '../../base/text/dates'
import { count, paragraphs, section } from '../../base/text/words'
import type { Report, RuleReport } from './report'

const COLUMNS = ['shown', 'refused', 'broken', 'mended', 'left', 'dismissed', 'tokens'] as const
const MAX_ROWS = 20
const MAX_NAMED = 10

const nameOf = ({ id, kind, place, title }: RuleReport): string => (kind === 'note' ? id : `${place} ${title}`)

function firstOf(lines: string[], most: number): string[] {
  return lines.length > most ? [...lines.slice(0, most), `and ${lines.length - most} more, in --json`] : lines
}

export function describeReport(report: Report, since: number | undefined): string {
  const { rules, tokens, sessions, from, to, suggestions, warnings } = report
  if (!from || !to)
    return paragraphs(
      `Nothing is recorded${since ? ` for the last ${count(since, 'day')}` : ' yet'}. ` +
        'The hooks keep a local record while an agent works; "pk doctor" says whether they run.',
      section('Warnings', warnings),
    )
  const rows = rules
    .filter(({ neverFired }) => !neverFired)
    .map((rule) => [...COLUMNS.map((name) => String(rule[name]).padStart(name.length)), nameOf(rule)].join('  '))
  const idle = rules.filter(({ neverFired }) => neverFired)
  const period = [...new Set([from, to].map((at) => localDay(new Date(at))))].join(' to ')
  return paragraphs(
    `${count(sessions, 'session')}, ${period}. pk added an estimated ${count(tokens, 'token')}.`,
    rows.length > 0 && [[...COLUMNS, 'rule'].join('  '), ...firstOf(rows, MAX_ROWS)].join('\n'),
    section('Never fired', firstOf(idle.map(nameOf), MAX_NAMED)),
    section(
      'Suggestions',
      firstOf(
        suggestions.map(({ id, action, reason, command }) => `${action} ${id}: ${reason}\n    ${command}`),
        MAX_NAMED,
      ),
    ),
    section('Warnings', warnings),
  )
}
