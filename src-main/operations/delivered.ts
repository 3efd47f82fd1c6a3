import type { OperationName, Output } from './table'

const idsOf = (items: { id: string }[]): string[] => items.map(({ id }) => id)

const DELIVERED: { [Name in OperationName]?: (answer: Output<Name>) => string[] } = {
  preflight: ({ matchedPractices, matchedRules, matchedDecisions }) => [
    ...idsOf([...matchedPractices, ...matchedRules, ...matchedDecisions]),
    ...matchedPractices.flatMap(({ recommended_option }) => recommended_option ?? []),
  ],
  show: ({ node }) => ('triggers' in node || ('label' in node && node.type !== 'session') ? [node.id] : []),
  why: ({ nodes }) => idsOf(nodes.filter(({ type }) => type !== 'session')),
  bundle: ({ included }) => idsOf(included.filter(({ form }) => form !== 'title')),
}

/** The notes whose content an operation's answer holds, and which the `text` that an agent got of it names. */
export function deliveredBy(operation: OperationName, answer: object, text: string): string[] {
  // The answer is that operation's own, which a lookup by name cannot express.
  const ofAnswer = DELIVERED[operation] as ((answer: object) => string[]) | undefined
  return ofAnswer?.(answer).filter((id) => text.includes(id)) ?? []
}
