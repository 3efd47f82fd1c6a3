import type { InlineParser } from '@lezer/markdown'
import type { Span } from '../base/text/positions'

/** `[[target#heading|label]]`. `start` and `end` cover all of it, with the `!` of an embed. */
export interface WikiLink extends Span {
  embed: boolean
  /** As written, from the opening brackets to the closing ones. */
  link: string
  /** Empty in a link to a heading of the same note. */
  target: string
  targetSpan: Span
  heading?: string
  /** What a reader sees: the words after `|`, or else all between the brackets. It ends at the closing brackets. */
  label: string
}

/** In a table cell the bar before the label is written `\|`. */
const WIKI_LINK = /(!?)\[\[([^[\]|#\r\n]*?)(?:#([^[\]|\r\n]*?))?(?:\\?\|([^[\]\r\n]*))?\]\]/y

/** The link or embed that begins exactly at `start`. */
export function wikiLinkAt(text: string, start = 0): WikiLink | undefined {
  WIKI_LINK.lastIndex = start
  const found = WIKI_LINK.exec(text)
  if (!found) return undefined
  const [whole, bang = '', written = '', heading, label] = found
  const target = written.trim()
  if (!target && !heading) return undefined
  const link = whole.slice(bang.length)
  const targetStart = start + bang.length + 2 + written.indexOf(target)
  return {
    start,
    end: start + whole.length,
    embed: bang === '!',
    link,
    target,
    targetSpan: { start: targetStart, end: targetStart + target.length },
    heading: heading?.trim(),
    label: label ?? link.slice(2, -2),
  }
}

/** The link that a whole value is, as in the front matter `practice: [[api]]`. */
export function asWikiLink(value: string): WikiLink | undefined {
  const found = wikiLinkAt(value)
  return found?.link === value ? found : undefined
}

/** Every link that no backslash escapes. This knows nothing of code: for Markdown, use `readMarkdown`. */
export function scanWikiLinks(text: string, { start, end }: Span = { start: 0, end: text.length }): WikiLink[] {
  const links: WikiLink[] = []
  for (const { 0: sign, index } of text.slice(start, end).matchAll(/\\.|!?\[(?=\[)/g)) {
    const found = sign.startsWith('\\') ? undefined : wikiLinkAt(text, start + index)
    if (found) links.push(found)
  }
  return links
}

const [BRACKET, BANG] = ['['.charCodeAt(0), '!'.charCodeAt(0)]

/** Makes each link a `WikiLink` node of a Lezer tree. The engine and the editor both parse with it. */
export const wikiLinkParser: InlineParser = {
  name: 'WikiLink',
  before: 'Link',
  parse(context, next, position) {
    const found = (next === BRACKET || next === BANG) && wikiLinkAt(context.text, position - context.offset)
    return found ? context.addElement(context.elt('WikiLink', position, context.offset + found.end)) : -1
  },
}
