/** At most `length` characters, and an ellipsis where something was cut. */
export function excerpt(text: string, length: number): string {
  const characters = Array.from(text.slice(0, 2 * length + 1))
  return characters.length > length ? `${characters.slice(0, length - 1).join('')}…` : text
}

export function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ').trim()
}

/** A Markdown list item or quotation without the mark that it starts with. */
export function withoutMark(markdown: string): string {
  return markdown.replace(/^[\s>]*(?:(?:[-+*]|\d+[.)])\s+)?/, '')
}
