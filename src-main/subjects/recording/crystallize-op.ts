import { crystallizeInput, unknownKeyWarnings, type CrystallizeInput } from '../../../core/recording/input'
import { finishRecording, planCrystallize, type Crystallized } from '../../../engine/recording/crystallize'
import type { Planned, WriteContext } from '../../define'

export async function crystallize(context: WriteContext, input: CrystallizeInput): Promise<Planned<Crystallized>> {
  const result = await planCrystallize(context, input)
  result.warnings.push(...unknownKeyWarnings(input, crystallizeInput()))
  return { result, change: finishRecording(context.draft, 'pk:crystallize', result) }
}
