import { gitsRefusal } from '../../../base/git/refusal'
import { wslProblem } from '../../../project/wsl'
import type { Finding } from './check'

/** What the project's place keeps from working. Nothing, for an ordinary one. */
export async function checkPlace(root: string): Promise<Finding[]> {
  const inWsl = wslProblem(root)
  const refusal = await gitsRefusal(root)
  const findings: Finding[] = inWsl ? [{ status: 'error', message: inWsl }] : []
  if (refusal)
    findings.push({
      status: 'warning',
      message: `pk cannot see history, or the files that commands change. ${refusal}`,
    })
  return findings
}
