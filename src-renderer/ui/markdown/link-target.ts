import { percentDecode } from '../../../src-main/base/text/percent-decode'
import { wikiLinkAt, type WikiLink } from '../../../src-main/notes/wiki-links'

export const IMAGE_NAME = /\.(?:png|jpe?g|gif|webp|avif|svg)$/i
export const WEB_ADDRESS = /^(?:https?|mailto):/i

/** A link here is its written form: `[[id#heading|label]]`, or the address of a Markdown link. */
export function parseLink(link: string): { target: string; heading?: string } {
  if (link.startsWith('[[')) return wikiLinkAt(link) ?? { target: link }
  const [target = '', heading] = link.split('#').map(percentDecode)
  return { target, heading }
}

/** The description of `![[image.png|…]]`. A size stays behind a bar, as in `![description|300](image.png)`. */
export function embedAlt({ target, label }: WikiLink): string {
  return /^\d+(?:x\d+)?$/.test(label) ? `${target}|${label}` : label
}
