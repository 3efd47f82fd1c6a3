import { analyse } from '../../base/terms/terms'

const termsOf = (text: string): Set<string> => new Set(analyse(text).split(' ').filter(Boolean))

/** The one whose words are most like those of `text`, if they share at least `least` (Dice's coefficient). */
export function mostAlike<T>(
  text: string,
  among: readonly T[],
  textOf: (item: T) => string,
  least = 0.5,
): T | undefined {
  const wanted = termsOf(text)
  let best: { item: T; share: number } | undefined
  for (const item of among) {
    const terms = termsOf(textOf(item))
    const share = (2 * [...terms].filter((term) => wanted.has(term)).length) / (terms.size + wanted.size)
    if (share >= least && share > (best?.share ?? 0)) best = { item, share }
  }
  return best?.item
}
