import type { Failure } from '../../base/errors'
import { writeJson } from '../../base/text/json'
import { pkCommand } from '../../base/text/shell'
import type { Written } from '../../subjects/define'
import type { Outcome } from './command'

/** Resolves once the text is handed over, so that exiting cannot cut a pipe short. A closed pipe is no error. */
export function send(stream: NodeJS.WriteStream, text: string): Promise<void> {
  stream.once('error', () => undefined)
  return new Promise((resolve) => {
    stream.write(text, () => {
      resolve()
    })
  })
}

/** Notes come from agents and from git, so their escape sequences must not reach a terminal. */
function forStream(stream: NodeJS.WriteStream, text: string): string {
  const ended = text === '' || text.endsWith('\n') ? text : `${text}\n`
  return stream.isTTY ? ended.replace(/(?![\n\t]|\r\n)\p{Cc}/gu, '\uFFFD') : ended
}

function changeText({ change, dryRun }: Partial<Written>): string {
  if (dryRun) return `${change?.diff ? `\n${change.diff}\n` : ''}Dry run: nothing was written.`
  return change?.id ? `Undo with: ${pkCommand('undo', [change.id])}` : ''
}

/** Returns what it printed. */
export async function printOutcome(outcome: Outcome, asJson: boolean): Promise<string> {
  const text = asJson
    ? writeJson(outcome.json)
    : [await outcome.text(), changeText(outcome.json)].filter(Boolean).join('\n')
  await send(process.stdout, forStream(process.stdout, text))
  return text
}

export function printFailure(error: Failure, asJson: boolean): Promise<void> {
  if (asJson) return send(process.stdout, writeJson({ ok: false, error }))
  const isNamed = error.line === undefined && error.message.includes(error.file ?? '')
  const place = error.file && !isNamed ? `${error.file}${error.line ? `:${error.line}` : ''}: ` : ''
  return send(process.stderr, forStream(process.stderr, `pk: ${place}${error.message}`))
}
