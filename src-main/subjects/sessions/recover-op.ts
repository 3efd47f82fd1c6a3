import type { Planned, WriteContext } from '../define'
import { planRecovery, type Recovery } from './recover'

export async function sessionRecover(
  context: WriteContext,
  input: { id?: string; force: boolean },
): Promise<Planned<Recovery>> {
  const result = await planRecovery(context, input)
  const ids = [...result.recovered.map(({ id }) => id), ...result.closed]
  return { result, change: context.draft.finish(`Recover ${ids.join(', ')}`) }
}
