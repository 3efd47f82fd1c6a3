import type { Context } from '../define'
import type { Check } from './doctor/check'
import { examine } from './doctor/doctor'
import type { Target } from './targets'

export async function doctor(
  { project }: Context,
  { target }: { target?: Target },
): Promise<{ ok: boolean; checks: Check[] }> {
  const checks = await examine(project, target)
  return { ok: checks.every(({ status }) => status !== 'error'), checks }
}
