export interface Money {
  minor: number
  currency: string
}

export function percentOf({ minor, currency }: Money, percent: number): Money {
  return { minor: Math.round((minor * percent) / 100), currency }
}

export function splitEvenly({ minor, currency }: Money, parts: number): Money[] {
  const share = Math.floor(minor / parts)
  return Array.from({ length: parts }, (_, index) => ({ minor: share + (index < minor % parts ? 1 : 0), currency }))
}
