/** `npm run test:faults` sets this. `npm test` runs the same tests on smaller numbers. */
export const isFull = process.env.PK_FAULTS === 'full'

export const SIZE = isFull
  ? { sessions: 200, kills: 200, checkedOutNotes: 2000, servers: 20, lockedMs: 10_000, editingRuns: 150 }
  : { sessions: 16, kills: 10, checkedOutNotes: 300, servers: 2, lockedMs: 0, editingRuns: 4 }

/** Only catches a hang. */
export const PATIENCE = { timeout: isFull ? 1_800_000 : 180_000 }

export function report(line: string) {
  if (isFull) process.stdout.write(`${line}\n`)
}
