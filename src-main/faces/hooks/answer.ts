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
  if (!context) return line ? answers.line?.(line) : undefined
  const text = withoutWrapperTags(context)
  return delegation?.addToTask?.(text) ?? answers.context({ event, text, line })
}

/** PowerShell may decode a program's output by the console's code page, which only ASCII survives. */
export function asJson(output: object, platform = process.platform): string {
  const json = JSON.stringify(output)
  if (platform !== 'win32') return json
  return json.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)
}

/** Synchronous, since the process exits next. A pipe's buffer holds any answer. */
export function writeAnswer(event: HookEvent, eventName: string, answer: HookAnswer): void {
  const output = inDialect(event, eventName, answer)
  if (output) writeSync(1, `${asJson(output)}\n`)
}
