import { inEveryCheckout } from '../../../base/git/checkout'
import { gitsRefusal } from '../../../base/git/refusal'
import { projectAt } from '../../../project/nearby-projects'
import { wslProblem } from '../../../project/wsl'
import type { Finding } from './check'

/** What the project's place keeps from working. Nothing, for an ordinary one. */
export async function checkPlace(root: string): Promise<Finding[]> {
  const inWsl = wslProblem(root)
  const findings: Finding[] = inWsl ? [{ status: 'error', message: inWsl }] : []
  const warn = (message: string): number => findings.push({ status: 'warning', message })
  const refusal = await gitsRefusal(root)
  if (refusal) warn(`pk cannot see history, or the files that commands change. ${refusal}`)
  const [bare, ...more] = inEveryCheckout(root).filter((place) => place !== root && !projectAt(place))
  if (bare) {
    const named = more.length > 0 ? `${bare} and ${more.length} more` : bare
    warn(`An agent cannot record in a checkout that lacks the notes: ${named}. Commit them, and merge them there.`)
  }
  return findings
}
