/** At most `length` characters, and an ellipsis where something was cut. */
export function excerpt(text: string, length: number): string {
  const characters = Array.from(text.slice(0, 2 * length + 1))
  return characters.length > length ? `${characters.slice(0, length - 1).join('')}…` : text
}

export function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ').trim()
}
