import type { Target } from '../../../core/install/targets'
import type { Check } from '../../../engine/doctor/check'
import { examine } from '../../../engine/doctor/doctor'
import type { Context } from '../../define'

export async function doctor(
  { project }: Context,
  { target }: { target?: Target },
): Promise<{ ok: boolean; checks: Check[] }> {
  const checks = await examine(project, target)
  return { ok: checks.every(({ status }) => status !== 'error'), checks }
}
