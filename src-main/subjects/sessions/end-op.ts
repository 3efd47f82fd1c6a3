import type { Planned, WriteContext } from '../define'
import { finishRecording } from '../recording/crystallize'
import { unknownKeyWarnings } from '../recording/input'
import { sessionEndInput, type SessionEndInput } from './end-input'
import { planSessionEnd, type SessionEnded } from './end-session'

export async function sessionEnd(context: WriteContext, input: SessionEndInput): Promise<Planned<SessionEnded>> {
  const result = await planSessionEnd(context, input)
  result.warnings.push(...unknownKeyWarnings(input, sessionEndInput()))
  return { result, change: finishRecording(context.draft, 'pk:session:end', result) }
}
