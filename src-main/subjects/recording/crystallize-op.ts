import type { Planned, WriteContext } from '../define'
import { finishRecording, planCrystallize, type Crystallized } from './crystallize'
import { crystallizeInput, unknownKeyWarnings, type CrystallizeInput } from './input'

export async function crystallize(context: WriteContext, input: CrystallizeInput): Promise<Planned<Crystallized>> {
  const result = await planCrystallize(context, input)
  result.warnings.push(...unknownKeyWarnings(input, crystallizeInput()))
  return { result, change: finishRecording(context.draft, 'pk:crystallize', result) }
}
