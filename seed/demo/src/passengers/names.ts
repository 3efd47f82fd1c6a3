export interface Passenger {
  fullName: string
  documentName: string
}

export function cleanName(typed: string): string {
  return typed.normalize('NFC').replace(/\s+/g, ' ').trim()
}

export function manifestLine({ documentName }: Passenger, ticketId: string): string {
  return `${ticketId}\t${cleanName(documentName).toUpperCase()}`
}
