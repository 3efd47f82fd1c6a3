import { PkError } from '../../base/errors'
import { revisionOf, tooLarge } from '../../base/files/read'
import { MAX_IMAGE_BYTES } from '../../base/limits'
import { wayBetween } from '../../notes/authoring/moved-links'
import { slugOf } from '../../notes/ids'
import { MEMORY_FOLDER, stemOf } from '../../notes/layout'
import type { Planned, WriteContext } from '../define'

interface Attached {
  path: string
  /** A relative link, which GitHub shows too and a move of the note rewrites. */
  markdown: string
}

/** By how the bytes begin, read as Latin-1. The name that a file came with decides nothing. */
const SIGNATURES: [extension: string, start: RegExp][] = [
  ['png', /^\x89PNG\r\n/],
  ['jpg', /^\xff\xd8\xff/],
  ['gif', /^GIF8[79]a/],
  ['webp', /^RIFF.{4}WEBP/s],
  ['avif', /^.{4}ftypavi[fs]/s],
  ['svg', /^(?:\xef\xbb\xbf)?\s*(?:<[?!].*)?<svg[\s>]/s],
]

/** Its name ends in a hash, so the same image is stored once, and two branches never add different files of one name. */
export function attachImage(
  { project, draft }: WriteContext,
  { note, name, base64 }: { note: string; name: string; base64: string },
): Planned<Attached> {
  const bytes = Buffer.from(base64, 'base64')
  if (bytes.length > MAX_IMAGE_BYTES) throw tooLarge(name, MAX_IMAGE_BYTES)
  const start = bytes.toString('latin1', 0, 2048)
  const extension = SIGNATURES.find(([, signature]) => signature.test(start))?.[0]
  if (!extension) throw new PkError('invalid-input', `${name} is not a PNG, JPEG, GIF, WebP, AVIF or SVG image.`)

  const words = name.replace(/\.\w+$/, '')
  // Browsers call whatever comes from the clipboard `image`.
  const stem = slugOf(words === 'image' ? stemOf(note) : words) || 'image'
  const base = `${project.layout.vault ?? MEMORY_FOLDER}/attachments/${stem}-${revisionOf(bytes).slice(0, 8)}`
  let path = `${base}.${extension}`
  // Someone may have drawn on the stored one since.
  for (let copy = 2; draft.bytes(path)?.equals(bytes) === false; copy++) path = `${base}-${copy}.${extension}`
  draft.writeBytes(path, bytes)

  const alt = words.replace(/[\s[\]\\|`<>]+/g, ' ').trim()
  return { result: { path, markdown: `![${alt}](${wayBetween(note, path)})` }, change: draft.finish(`Attach ${path}`) }
}
