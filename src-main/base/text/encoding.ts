export interface TextFormat {
  encoding: 'utf-8' | 'utf-16le' | 'utf-16be'
  bom: boolean
}

export interface DecodedText {
  text: string
  format: TextFormat
  /** False when bytes were replaced. Such text may be shown and searched, and must never be written back. */
  exact: boolean
}

const UTF8: TextFormat = { encoding: 'utf-8', bom: false }
export const NOT_UTF8 = 'is not UTF-8 text. Save it again as UTF-8; it may be in GBK or Windows-1251'

const BOM = '\uFEFF'

function detectFormat([first, second, third]: Uint8Array): TextFormat {
  if (first === 0xff && second === 0xfe) return { encoding: 'utf-16le', bom: true }
  if (first === 0xfe && second === 0xff) return { encoding: 'utf-16be', bom: true }
  if (first === 0xef && second === 0xbb && third === 0xbf) return { encoding: 'utf-8', bom: true }
  // Our files start with an ASCII character, which in UTF-16 has a zero byte beside it.
  if (first && second === 0) return { encoding: 'utf-16le', bom: false }
  if (first === 0 && second) return { encoding: 'utf-16be', bom: false }
  return UTF8
}

/** The text of a file without its BOM, and how to write it back. */
export function decodeText(bytes: Uint8Array): DecodedText {
  const format = detectFormat(bytes)
  try {
    return { text: new TextDecoder(format.encoding, { fatal: true }).decode(bytes), format, exact: true }
  } catch {
    return { text: new TextDecoder(format.encoding).decode(bytes), format, exact: false }
  }
}

export function encodeText(text: string, { encoding, bom }: TextFormat = UTF8): Uint8Array {
  const whole = bom ? BOM + text : text
  if (encoding === 'utf-8') return new TextEncoder().encode(whole)
  const view = new DataView(new ArrayBuffer(whole.length * 2))
  for (let unit = 0; unit < whole.length; unit++) {
    view.setUint16(unit * 2, whole.charCodeAt(unit), encoding === 'utf-16le')
  }
  return new Uint8Array(view.buffer)
}
