const WIKI_LINK = /^(!?)(\[\[([^[\]\n]+)\]\])/

export interface WikiLink {
  length: number
  embed: boolean
  /** With its brackets. */
  link: string
  /** What a reader sees. It ends where the closing brackets begin. */
  label: string
}

/** The `[[link]]` or `![[embed]]` with which the text begins. */
export function wikiLinkAtStart(text: string): WikiLink | undefined {
  const [whole, bang, link = '', inside = ''] = WIKI_LINK.exec(text) ?? []
  if (!whole) return undefined
  return { length: whole.length, embed: bang === '!', link, label: inside.slice(inside.indexOf('|') + 1) }
}
