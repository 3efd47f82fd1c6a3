import { PkError } from '../errors'

const EXTERNAL_PROTOCOLS = ['https:', 'http:', 'mailto:']

/** The address as it may be handed to a browser. Any other scheme could start a program or run a script. */
export function externalAddress(address: string): string {
  const url = URL.parse(address)
  if (!url || !EXTERNAL_PROTOCOLS.includes(url.protocol)) {
    throw new PkError('refused', `Only web and mail links can be opened, not ${address}`)
  }
  return url.href
}
