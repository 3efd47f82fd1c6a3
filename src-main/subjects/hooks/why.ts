import { unique } from '../../base/text/order'
import { clip, inert } from '../sessions/brief/fit'

const MOST_VALUES = 3
const VALUE_BYTES = 80

/** By the kind of reason. Any other kind is a match with the words of a prompt. */
const PHRASES = new Map(
  Object.entries({
    code: 'the edit has',
    command: 'the command has',
    path: 'for',
    file: 'it cites',
    option: 'through',
    governs: 'a rule for',
    always: 'always applies',
    strong: 'holds for the whole session',
    scope: 'in',
  }),
)

function partsOf(reason: string): { kind: string; value: string } {
  const [kind = '', ...value] = reason.split(':')
  return { kind: PHRASES.has(kind) ? kind : 'prompt', value: value.join(':') }
}

/** From `kind:value` reasons. Give it masked text. */
export function whyItCame(reasons: string[], isReminder = false): string {
  const phrases = [...Map.groupBy(reasons.map(partsOf), ({ kind }) => kind)].map(([kind, parts]) => {
    const values = unique(parts.flatMap(({ value }) => value || [])).slice(0, MOST_VALUES)
    const quoted = values.map((value) => `\`${clip(inert(value), VALUE_BYTES)}\``).join(', ')
    return `${PHRASES.get(kind) ?? 'the prompt has'} ${quoted}`.trim()
  })
  return (isReminder ? 'reminder: ' : '') + phrases.join('; ')
}

/** For the records, which keep no prompt and no code. */
export function kindOf(reasons: string[]): string {
  const kinds = reasons.map((reason) => partsOf(reason).kind)
  return kinds.find((kind) => kind !== 'option') ?? 'option'
}
