import type { Connection } from '../db/database'
import { AppError } from '../errors'
import { enqueue } from '../outbox/outbox'

export async function confirmBooking(tx: Connection, bookingId: string): Promise<void> {
  const holds = await tx.query('DELETE FROM holds WHERE booking_id = $1 RETURNING seats', [bookingId])
  if (holds.length === 0) throw new AppError('hold-expired', 'The seats were released before the payment arrived.')
  await tx.query("UPDATE bookings SET state = 'confirmed' WHERE id = $1", [bookingId])
  await enqueue(tx, 'ticket-email', bookingId)
}
