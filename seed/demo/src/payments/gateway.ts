import type { HttpClient } from '../http/client'
import type { Money } from '../money'

export function chargeBooking(provider: HttpClient, bookingId: string, amount: Money): Promise<unknown> {
  return provider.post('/charges', { bookingId, ...amount }, `charge-${bookingId}`)
}

export function refundTicket(provider: HttpClient, ticketId: string, amount: Money): Promise<unknown> {
  return provider.post('/refunds', { ticketId, ...amount }, `refund-${ticketId}`)
}
