export interface Departure {
  /** As on the pier's clock, such as 2026-10-25T07:30. */
  localTime: string
  zone: string
}

export function portClock(instant: Date, zone: string): string {
  return instant.toLocaleString('sv-SE', { timeZone: zone }).slice(0, 16).replace(' ', 'T')
}

export function hasDeparted({ localTime, zone }: Departure, now: Date): boolean {
  return portClock(now, zone) >= localTime
}
