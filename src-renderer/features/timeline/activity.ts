const DAY_MS = 86_400_000
const FEWEST_BARS = 30
const MAX_BARS = 92

export interface Period {
  first: string
  last: string
  count: number
}

function dayNumbers(dates: (string | null)[]): number[] {
  return dates.map((date) => Date.parse(`${date ?? ''}T00:00:00Z`) / DAY_MS).filter(Number.isInteger)
}

function dayOf(number: number): string {
  return new Date(number * DAY_MS).toISOString().slice(0, 10)
}

/** Counts `shown` in equal periods, oldest first, that span `all`: days for a short history, whole weeks for a long one. */
export function activityOf(all: (string | null)[], shown: (string | null)[]): Period[] {
  const days = dayNumbers(all).sort((a, b) => a - b)
  const [oldest, newest] = [days[0], days.at(-1)]
  if (oldest === undefined || newest === undefined) return []
  const span = newest - oldest + 1
  const length = span <= MAX_BARS ? 1 : 7 * Math.ceil(span / MAX_BARS / 7)
  const counts = Map.groupBy(dayNumbers(shown), (day) => Math.floor((newest - day) / length))
  return Array.from({ length: Math.max(FEWEST_BARS, Math.ceil(span / length)) }, (_, back) => ({
    first: dayOf(newest - (back + 1) * length + 1),
    last: dayOf(newest - back * length),
    count: counts.get(back)?.length ?? 0,
  })).reverse()
}
