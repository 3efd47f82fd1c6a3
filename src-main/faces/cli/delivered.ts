import { deliveredBy } from '../../operations/delivered'
import type { Command } from './command'

/** Keeps with an agent's session the notes that a command printed for it. */
export async function keepDelivered(root: string, { operation }: Command, answer: object, text: string): Promise<void> {
  const delivered = operation ? deliveredBy(operation, answer, text) : []
  if (delivered.length === 0) return
  const { recordCommandAnswer } = await import('../../subjects/report/answers')
  await recordCommandAnswer(root, new Date(), text, delivered)
}
