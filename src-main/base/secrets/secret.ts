import { applySplices, type Span } from '../text/positions'

export interface Secret extends Span {
  /** What it looks like, safe to show: `github`, `private-key`, `password`. */
  kind: string
}

export const MASK = '[secret]'

/** In text order. Of secrets that overlap, the first gives the kind and the span covers them all. */
export function mergeSecrets(secrets: Secret[]): Secret[] {
  const merged: Secret[] = []
  for (const secret of secrets.toSorted((a, b) => a.start - b.start)) {
    const last = merged.at(-1)
    if (last && secret.start < last.end) last.end = Math.max(last.end, secret.end)
    else merged.push({ ...secret })
  }
  return merged
}

export function withoutSecrets(text: string, secrets: Secret[]): string {
  return applySplices(
    text,
    secrets.map(({ start, end }) => ({ start, end, insert: MASK })),
  )
}
