import type { Connection } from '../db/database'
import { AppError } from '../errors'

export async function holdSeats(tx: Connection, bookingId: string, sailingId: string, seats: number): Promise<void> {
  const updated = await tx.query(
    'UPDATE sailings SET taken = taken + $2 WHERE id = $1 AND taken + $2 <= capacity RETURNING id',
    [sailingId, seats],
  )
  if (updated.length === 0) throw new AppError('sold-out', 'Not enough seats are left on this sailing.')
  await tx.query("INSERT INTO holds VALUES ($1, $2, $3, now() + interval '12 minutes')", [bookingId, sailingId, seats])
}

export async function releaseExpiredHolds(db: Connection): Promise<void> {
  await db.query(`
    WITH expired AS (DELETE FROM holds WHERE expires_at < now() RETURNING sailing_id, seats)
    UPDATE sailings SET taken = taken - freed.seats
    FROM (SELECT sailing_id, sum(seats) AS seats FROM expired GROUP BY sailing_id) freed
    WHERE id = freed.sailing_id`)
}
