export class AvailabilityCache {
  readonly #entries = new Map<string, { seats: Promise<number>; expires: number }>()

  seatsLeft(sailingId: string, now: Date, load: () => Promise<number>): Promise<number> {
    const cached = this.#entries.get(sailingId)
    if (cached && cached.expires > now.getTime()) return cached.seats
    const seats = load()
    this.#entries.set(sailingId, { seats, expires: now.getTime() + 5000 })
    return seats
  }
}
