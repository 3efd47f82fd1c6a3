import { createHmac, timingSafeEqual } from 'node:crypto'
import { confirmBooking } from '../booking/confirm'
import { inTransaction, type Database } from '../db/database'
import { AppError } from '../errors'

export function verifySignature(rawBody: Buffer, signature: Buffer, signingKey: Buffer): void {
  const expected = createHmac('sha256', signingKey).update(rawBody).digest()
  if (signature.length !== expected.length || !timingSafeEqual(signature, expected)) {
    throw new AppError('bad-signature', 'The webhook signature does not match its body.')
  }
}

export function handlePaymentEvent(db: Database, event: { id: string; bookingId: string }): Promise<void> {
  return inTransaction(db, async (tx) => {
    const fresh = await tx.query('INSERT INTO payment_events VALUES ($1) ON CONFLICT DO NOTHING RETURNING id', [
      event.id,
    ])
    if (fresh.length > 0) await confirmBooking(tx, event.bookingId)
  })
}
