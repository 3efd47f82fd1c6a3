import { maskSecretsIn } from '../../base/secrets/secrets'
import { shortHash } from '../../base/text/hash'
import { unique } from '../../base/text/order'
import type { Project } from '../../project/project'
import { checkProject } from '../checks/check-project'
import type { Violation } from '../checks/report'
import type { Context } from '../define'
import { clip, inert } from '../sessions/brief/fit'
import type { Delivery, HookSession } from './session'

const CHECK_MS = 500
const LISTED = 5
const LINE_BYTES = 320

/** By the line's text, which an edit above it leaves alone. */
function keyOf({ node_id, path, text }: Violation): string {
  return `broke:${shortHash(JSON.stringify([node_id, path, text]))}`
}

/** What the rules' checks find on these files' uncommitted lines, unless it is among the `given` keys. */
export async function brokenRules(project: Project, files: string[], given: string[]): Promise<Delivery> {
  const { violations } = await checkProject(project, { files, uncommitted: true, timeLimitMs: CHECK_MS })
  const fresh = (await maskSecretsIn(violations)).filter((violation) => !given.includes(keyOf(violation)))
  const listed = fresh.slice(0, LISTED)
  const lines = listed.map(({ path, line, node_id, message, reason }) => {
    const why = unique([message, reason]).join(' ')
    return `- ${clip(inert(`${path}:${line} breaks ${node_id}: ${why}`), LINE_BYTES)}`
  })
  if (fresh.length > LISTED) lines.push(`- ${fresh.length - LISTED} more, which \`pk check\` lists.`)
  const text = `# Rules that the edited code breaks\n\n${lines.join('\n')}`
  return { text, keys: listed.map(keyOf), delivered: unique(listed.map(({ node_id }) => node_id)) }
}

/** `edited` are paths from the project root. */
export function afterEdit(
  { project }: Context,
  session: HookSession,
  edited: string[],
  _shellCommand?: string,
): Promise<Delivery> {
  return brokenRules(project, edited, session.given)
}
