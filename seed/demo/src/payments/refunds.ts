import type { Connection } from '../db/database'
import { percentOf, type Money } from '../money'
import { enqueue } from '../outbox/outbox'

export function refundAmount(paid: Money, hoursBeforeDeparture: number, cancelledByUs: boolean): Money {
  if (cancelledByUs || hoursBeforeDeparture >= 48) return paid
  return percentOf(paid, hoursBeforeDeparture >= 2 ? 50 : 0)
}

export async function queueSailingRefunds(tx: Connection, sailingId: string): Promise<void> {
  const tickets = await tx.query<{ id: string }>('SELECT id FROM tickets WHERE sailing_id = $1', [sailingId])
  for (const { id } of tickets) await enqueue(tx, 'refund', id)
}
