import { stemOf } from './layout'
import { asWikiLink } from './wiki-links'

/** With `.md` and our temporary suffix, the name still fits the 255 bytes that file systems allow. */
const MAX_ID_BYTES = 200
const WINDOWS_DEVICE = /^(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)/i

/** Why an id cannot be a file name on every system, or undefined when it can. */
export function idProblem(id: string): string | undefined {
  // The pattern for all scripts takes long to compile, and every hook asks.
  if (!/^[A-Za-z\d][\w.-]*$/.test(id) && !/^[\p{L}\p{N}][\p{L}\p{M}\p{N}_.-]*$/u.test(id)) {
    return 'an id starts with a letter or digit, and goes on with those, "_", "." or "-"'
  }
  if (id.endsWith('.')) return 'Windows drops a dot at the end of a name'
  if (WINDOWS_DEVICE.test(id)) return 'Windows reserves that name'
  if (new TextEncoder().encode(id).length > MAX_ID_BYTES) return `it is longer than ${MAX_ID_BYTES} bytes`
  return undefined
}

/** At most `length` characters; empty when the text has no letter or digit. */
export function slugOf(text: string, length = 48): string {
  const words =
    text
      .normalize('NFC')
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? []
  return Array.from(words.join('-')).slice(0, length).join('').replace(/-$/, '')
}

/** People write a relation as a wiki link too: `[[api|the client]]` and `[[options/api]]` name `api`. */
export function bareId(written: string): string {
  const linked = asWikiLink(written.trim())?.target
  return (linked === undefined ? written : stemOf(linked)).trim().normalize('NFC')
}
