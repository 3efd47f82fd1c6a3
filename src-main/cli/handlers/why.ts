import { existsSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { isInside } from '../../engine/files/paths'
import type { Concern } from '../../engine/retrieval/why'
import type { Output } from '../../operations/table'
import { clientFlag, numberFlag } from '../arguments'
import type { Invocation, Outcome } from '../command'
import { paragraphs, section } from '../format/words'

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

/** Read from the working directory, unless that is outside the project or only the project's root has the path. */
function locate(root: string, given: string): string {
  const here = resolve(given)
  if (existsSync(here) && isInside(root, here)) return here
  return isInside(root, process.cwd()) && !existsSync(join(root, given)) ? here : given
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

export async function why(invocation: Invocation): Promise<Outcome> {
  const { root } = await invocation.project()
  const path = locate(root, invocation.args[0] ?? '')
  const json = await invocation.call('why', {
    path,
    limit: numberFlag(invocation, 'limit'),
    client: clientFlag(invocation),
  })
  return { json, text: () => describeWhy(json) }
}
