import { paragraphs, section } from '../../../base/text/words'
import type { Output } from '../../../operations/table'
import type { Concern } from '../../../subjects/retrieval/why'

const HEADINGS = {
  rule: 'Rules',
  practice: 'Practices',
  option: 'Options',
  constraint: 'Constraints',
  context: 'Contexts',
  decision: 'Decisions',
  session: 'Sessions',
}

function linesOf({ id, title, summary, labels, reasons, priority }: Concern): string[] {
  const marks = [...(priority === 'strong' ? ['strong'] : []), ...labels].join(', ')
  const details = [summary.replace(/\s+/g, ' '), `Why: ${reasons.join(', ')}`].filter(Boolean)
  return [`${id}  ${title}${marks && ` (${marks})`}`, ...details.map((line) => `  ${line}`)]
}

export function describeWhy(json: Output<'why'>): string {
  return paragraphs(
    json.nodes.length === 0 && `Nothing is recorded about ${json.path}.`,
    ...Object.entries(HEADINGS).map(([type, heading]) =>
      section(heading, json.nodes.filter((node) => node.type === type).flatMap(linesOf)),
    ),
    json.truncated && 'There is more; raise the limit to see it.',
  )
}
