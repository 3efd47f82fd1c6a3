const LOGGED_FIELDS = new Set(['bookingId', 'sailingId', 'eventId', 'code', 'attempt'])

export function logEvent(event: string, fields: Record<string, unknown>): void {
  const allowed = Object.entries(fields).filter(([name]) => LOGGED_FIELDS.has(name))
  process.stdout.write(`${JSON.stringify({ event, ...Object.fromEntries(allowed) })}\n`)
}
