import { writeSync } from 'node:fs'
import { withoutWrapperTags } from '../../base/text/tags'
import { dialectOf } from '../../clients/clients'
import type { HookAnswer } from '../../subjects/hooks/answer'
import type { HookEvent } from './payload'

function inDialect(
  { client, sentAs, delegation }: HookEvent,
  installedAs: string,
  answer: HookAnswer,
): object | undefined {
  const { answers, event } = dialectOf(client, installedAs, sentAs)
  const { context, line, ask, refusal, question } = answer
  if (refusal) return answers.refusal(withoutWrapperTags(refusal))
  if (question) return answers.question(withoutWrapperTags(question))
  if (ask) return answers.ask(ask)
  if (!context) return undefined
  const text = withoutWrapperTags(context)
  return delegation?.addToTask?.(text) ?? answers.context({ event, text, line })
}

/** Synchronous, since the process exits next. A pipe's buffer holds any answer. */
export function writeAnswer(event: HookEvent, eventName: string, answer: HookAnswer): void {
  const output = inDialect(event, eventName, answer)
  if (output) writeSync(1, `${JSON.stringify(output)}\n`)
}
