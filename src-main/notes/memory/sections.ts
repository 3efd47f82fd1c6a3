import type { Section, Span } from './outline'

/** A heading of a state file. Replacing `bodyStart` to `end` changes what is under it. */
export interface NamedSection<Key extends string> extends Span {
  /** Null for a heading of the user's own. */
  key: Key | null
  heading: string
  bodyStart: number
  body: string
}

export function nameSection<Key extends string>(
  text: string,
  { heading, start, end, line, bodyStart }: Section,
  keyOf: (heading: string) => Key | null,
): NamedSection<Key> {
  const body = text.slice(bodyStart, end).replace(/\r\n?/g, '\n').trim()
  return { key: keyOf(heading), heading, start, end, line, bodyStart, body }
}

/** The sections that divide a file: those below its title that lie in no other. */
export function mainSections(sections: Section[]): Section[] {
  const main: Section[] = []
  for (const [index, section] of sections.entries()) {
    const isTitle = index === 0 && section.level === 1
    if (!isTitle && section.start >= (main.at(-1)?.end ?? 0)) main.push(section)
  }
  return main
}

export function within(outer: Span, inner: Span): boolean {
  return inner.start >= outer.start && inner.start <= outer.end
}
