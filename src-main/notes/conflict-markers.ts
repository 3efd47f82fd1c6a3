import type { Problem } from '../base/problem'
import { positionsIn } from '../base/text/positions'
import { readFrontMatter } from './front-matter/read'
import { proseOf } from './markdown'

/** One problem for each unresolved merge conflict. A whole conflict shown inside a code block is an example. */
export function findConflicts(text: string): Problem[] {
  const markers = [...text.matchAll(/^(?:<{7}|>{7}(?= [^\s>]))(?= |$)/gm)]
  if (markers.length === 0) return []
  const bodyStart = readFrontMatter(text).block?.bodyStart ?? 0
  const prose = text.slice(0, bodyStart) + proseOf(text.slice(bodyStart))
  const locate = positionsIn(text)
  const isOpener = (marker: RegExpExecArray | undefined): boolean => marker?.[0].startsWith('<') ?? false
  const isProse = (marker: RegExpExecArray | undefined): boolean =>
    !!marker && prose.startsWith(marker[0], marker.index)

  return markers.flatMap((marker, n): Problem[] => {
    const closer = isOpener(markers[n + 1]) ? undefined : markers[n + 1]
    const counts = isOpener(marker) ? isProse(marker) || isProse(closer) : isProse(marker) && !isOpener(markers[n - 1])
    const message = 'A merge conflict is left here. Keep the right lines and remove the markers.'
    const place = locate({ start: marker.index, end: marker.index + 7 })
    return counts ? [{ code: 'conflict-marker', severity: 'error', message, ...place }] : []
  })
}
