export function count(amount: number, singular: string, plural = `${singular}s`): string {
  return `${amount} ${amount === 1 ? singular : plural}`
}

/** A heading with indented lines under it, or nothing when there are none. */
export function section(heading: string, lines: string[]): string {
  return lines.length ? [heading, ...lines.map((line) => `  ${line}`)].join('\n') : ''
}

export function paragraphs(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join('\n\n')
}
