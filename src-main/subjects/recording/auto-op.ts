import type { Planned, WriteContext } from '../define'
import { planAutoCrystallize, skippedWithoutVault, type AutoCrystallized, type Skipped } from './auto-crystallize'
import { finishRecording } from './crystallize'
import { autoCrystallizeInput, unknownKeyWarnings, type AutoCrystallizeInput } from './input'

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
