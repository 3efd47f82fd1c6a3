import { PkError } from '../../base/errors'

/** Codex cuts the middle out of a result a little above 10,000 bytes. The rest is room for the footer. */
const PAGE_BYTES = 9500

/** As the text travels, with JSON's escapes. */
const sizeOf = (text: string): number => Buffer.byteLength(JSON.stringify(text)) - 2

/** Pages that add up to the text. They end with a line, unless one line alone is too long. */
export function pagesOf(text: string): string[] {
  const pages: string[] = []
  let page = ''
  let size = 0
  for (const line of text.split(/(?<=\n)/)) {
    for (const piece of sizeOf(line) > PAGE_BYTES ? line : [line]) {
      const added = sizeOf(piece)
      if (size + added > PAGE_BYTES) {
        pages.push(page)
        page = ''
        size = 0
      }
      page += piece
      size += added
    }
  }
  return [...pages, page]
}

export function pageOf(text: string, number: number): string {
  const pages = pagesOf(text)
  const page = pages[number - 1]
  if (page === undefined) throw new PkError('invalid-input', `page: the last page is ${pages.length}.`)
  if (pages.length === 1) return page
  const next = number < pages.length ? ` For more, call again with the same arguments and page: ${number + 1}.` : ''
  return `${page}\n[Page ${number} of ${pages.length}.${next}]`
}

/** For an answer that cannot be asked for twice. */
export function firstPage(text: string): string {
  const [first = '', ...rest] = pagesOf(text)
  return rest.length ? `${first}\n[The rest is left out.]` : first
}
