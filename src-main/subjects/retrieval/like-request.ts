import { queryTerms } from './query'

/** Of the words of both, taken together. */
const SHARED = 2 / 3

function wordsOf(text: string): Map<string, number> {
  return new Map(queryTerms(text).flatMap(({ term, weight, guess }) => (guess ? [] : [[term, weight] as const])))
}

/**
 * Tells whether a prompt says nearly what one of a rule's `requests` says. A score cannot: it grows with the number
 * of rare words, and "add a changeset" has only one.
 */
export function requestTest(prompt: string): (requests: string[]) => boolean {
  const typed = wordsOf(prompt)
  return (requests) =>
    requests.map(wordsOf).some((request) => {
      const shared = [...request].filter(([term]) => typed.has(term))
      const share = (2 * shared.length) / (typed.size + request.size)
      // A single word must be all that both say, and not an everyday one, as in "fix it".
      return shared.length > 1 ? share >= SHARED : share === 1 && shared[0]?.[1] === 1
    })
}
