import type { OperationName, Output } from './table'

interface Given {
  id: string
  passage?: { path: string; line: number }
}

const GIVEN: { [Name in OperationName]?: (answer: Output<Name>) => Given[] } = {
  preflight: ({ matchedPractices, matchedRules, matchedDecisions }) => [
    ...matchedPractices,
    ...matchedRules,
    ...matchedDecisions,
    ...matchedPractices.flatMap(({ recommended_option: id }) => (id ? { id } : [])),
  ],
  show: ({ node }) => ('triggers' in node || ('label' in node && node.type !== 'session') ? [{ id: node.id }] : []),
  why: ({ nodes }) => nodes.filter(({ type }) => type !== 'session'),
  bundle: ({ included }) => included.filter(({ form }) => form !== 'title'),
}

/** As text, a passage is named by its place and not by its id. */
function isNamedIn(text: string, { id, passage }: Given): boolean {
  const place = passage && `${passage.path}:${passage.line}`
  return text.includes(id) || (!!place && [' ', '\n'].some((end) => text.includes(place + end)))
}

/** The notes whose content an operation's answer holds, and which the `text` that an agent got of it names. */
export function deliveredBy(operation: OperationName, answer: object, text: string): string[] {
  // The answer is that operation's own, which a lookup by name cannot express.
  const givenIn = GIVEN[operation] as ((answer: object) => Given[]) | undefined
  return (givenIn?.(answer) ?? []).filter((one) => isNamedIn(text, one)).map(({ id }) => id)
}
