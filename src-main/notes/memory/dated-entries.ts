import type { Problem } from '../../base/problem'
import { readLeadingDate, type DateReading } from '../../base/text/dates'
import { dateProblem, readFields, type Field } from './fields'
import { readOutline, warning, type Line, type Span } from './outline'

/** What a journal entry and a decision have in common: a dated heading over labelled bullets. */
export interface DatedEntry<Key extends string> extends Span {
  /** `YYYY-MM-DD`, or empty (with a problem reported) when the heading gives no certain date. */
  date: string
  title: string
  /** The source from `start` to `end`, heading included. */
  text: string
  fields: Field<Key>[]
}

export function readDatedEntries<Key extends string>(
  text: string,
  keyOf: (label: string) => Key | null,
): { found: { entry: DatedEntry<Key>; lines: Line[] }[]; problems: Problem[] } {
  const { sections, problems } = readOutline(text)
  const titles = sections.map(({ heading }) => splitDatedTitle(heading))
  const found: { entry: DatedEntry<Key>; lines: Line[] }[] = []
  for (const [index, { level, heading, start, end, line, lines }] of sections.entries()) {
    if (level === 1 || start < (found.at(-1)?.entry.end ?? 0)) continue
    const dated = titles[index]
    const fields = readFields(lines, keyOf)
    let date = ''
    if (!dated) {
      const groupsEntries = titles[index + 1] && (sections[index + 1]?.level ?? 0) > level
      if (groupsEntries || /YYYY/i.test(heading) || fields.filter(({ key }) => key).length < 2) continue
      problems.push(
        warning('memory-missing-date', line, `Start the heading "${heading}" with its date, as YYYY-MM-DD.`),
      )
    } else if ('date' in dated.reading) date = dated.reading.date
    else problems.push(dateProblem(dated.reading.problem, dated.writtenDate, line))
    const title = dated?.title || heading
    found.push({ entry: { date, title, line, start, end, text: text.slice(start, end), fields }, lines })
  }
  return { found, problems }
}

export function splitDatedTitle(text: string): { reading: DateReading; writtenDate: string; title: string } | null {
  const [opener = ''] = /^[[(*_]*/.exec(text) ?? []
  const dated = text.slice(opener.length)
  const found = readLeadingDate(dated)
  if (!found) return null
  const writtenDate = dated.slice(0, dated.length - found.rest.length)
  const wrapsAll = /^[*_]+$/.test(opener) && !found.rest.startsWith(opener) && found.rest.endsWith(opener)
  const rest = wrapsAll ? found.rest.slice(0, -opener.length) : found.rest.replace(/^[\])*_]+/, '')
  return { reading: found.reading, writtenDate, title: rest.replace(/^\s*(?:[—–]+|--?|[:：|·,，])?/, '').trim() }
}

/** Returns a function that gives each id back unchanged the first time, and numbered after that. */
export function uniqueIds(): (id: string) => string {
  const counts = new Map<string, number>()
  return (id) => {
    const count = (counts.get(id) ?? 0) + 1
    counts.set(id, count)
    return count === 1 ? id : `${id}-${count}`
  }
}
