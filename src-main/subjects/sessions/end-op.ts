import { sessionEndInput, type SessionEndInput } from '../../../core/memory/end-input'
import { unknownKeyWarnings } from '../../../core/recording/input'
import { planSessionEnd, type SessionEnded } from '../../../engine/memory/end-session'
import { finishRecording } from '../../../engine/recording/crystallize'
import type { Planned, WriteContext } from '../../define'

export async function sessionEnd(context: WriteContext, input: SessionEndInput): Promise<Planned<SessionEnded>> {
  const result = await planSessionEnd(context, input)
  result.warnings.push(...unknownKeyWarnings(input, sessionEndInput()))
  return { result, change: finishRecording(context.draft, 'pk:session:end', result) }
}
