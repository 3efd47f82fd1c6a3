import { autoCrystallizeInput, unknownKeyWarnings, type AutoCrystallizeInput } from '../../../core/recording/input'
import {
  planAutoCrystallize,
  skippedWithoutVault,
  type AutoCrystallized,
  type Skipped,
} from '../../../engine/recording/auto-crystallize'
import { finishRecording } from '../../../engine/recording/crystallize'
import type { Planned, WriteContext } from '../../define'

export async function autoCrystallize(
  context: WriteContext,
  input: AutoCrystallizeInput,
): Promise<Planned<AutoCrystallized | Skipped>> {
  const { project, draft } = context
  if (!project.layout.vault) return { result: skippedWithoutVault(context), change: draft.finish('Record nothing') }
  const result = await planAutoCrystallize(context, input)
  result.warnings.push(...unknownKeyWarnings(input, autoCrystallizeInput()))
  return { result, change: finishRecording(draft, 'pk:crystallize', result) }
}
