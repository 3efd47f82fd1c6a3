export type DateReading = { date: string } | { problem: 'ambiguous' | 'invalid' }

const MONTH_NAMES = [
  'january jan январь января янв',
  'february feb февраль февраля фев февр',
  'march mar март марта мар',
  'april apr апрель апреля апр',
  'may май мая',
  'june jun июнь июня июн',
  'july jul июль июля июл',
  'august aug август августа авг',
  'september sep sept сентябрь сентября сен сент',
  'october oct октябрь октября окт',
  'november nov ноябрь ноября ноя нояб',
  'december dec декабрь декабря дек',
]
const MONTHS = new Map(
  MONTH_NAMES.flatMap((names, index) => names.split(' ').map((name) => [name, index + 1] as const)),
)

const MONTH = `(?<month>${[...MONTHS.keys()].join('|')})\\.?`
const DAY = '(?<day>\\d{1,2})(?:st|nd|rd|th)?'
const YEAR = '(?<year>\\d{4})'
const TIME =
  '(?:(?:T|,? +)(?:[01]?\\d|2[0-3]):[0-5]\\d(?::[0-6]\\d(?:[.,]\\d+)?)?(?: ?(?:Z|UTC|[+-]\\d\\d:?\\d\\d)\\b)?)?'

const FORMS = [
  `${YEAR}[-/.](?<month>\\d{1,2})[-/.](?<day>\\d{1,2})`,
  `${YEAR} ?年 ?(?<month>\\d{1,2}) ?月 ?(?<day>\\d{1,2})(?: ?[日号])?`,
  `${DAY}[ -]${MONTH},?[ -]${YEAR}(?: ?г(?:ода|\\.|$))?`,
  `${MONTH} ${DAY},? ${YEAR}`,
  `(?<first>\\d{1,2})[-/.](?<second>\\d{1,2})[-/.]${YEAR}`,
].map((form) => new RegExp(`^${form}(?!\\d)${TIME}`, 'iu'))

/** The calendar day as its author wrote it, as `YYYY-MM-DD`. A time or zone after it never moves the day. */
export function readDate(text: string): DateReading {
  const found = readLeadingDate(text.trim())
  return found?.rest === '' ? found.reading : { problem: 'invalid' }
}

/** Splits text that starts with something shaped like a date, whether or not such a day exists. */
export function readLeadingDate(text: string): { reading: DateReading; rest: string } | null {
  for (const form of FORMS) {
    const match = form.exec(text)
    if (match?.groups) return { reading: readParts(match.groups), rest: text.slice(match[0].length) }
  }
  return null
}

function readParts({ year, month, day, first, second }: Record<string, string | undefined>): DateReading {
  const candidates = month
    ? [calendarDay(Number(year), MONTHS.get(month.toLowerCase()) ?? Number(month), Number(day))]
    : [
        calendarDay(Number(year), Number(first), Number(second)),
        calendarDay(Number(year), Number(second), Number(first)),
      ]
  const [date, other] = new Set(candidates.filter((candidate) => candidate !== null))
  if (!date) return { problem: 'invalid' }
  return other ? { problem: 'ambiguous' } : { date }
}

function calendarDay(year: number, month: number, day: number): string | null {
  const date = new Date(Date.UTC(year, month - 1, day))
  const exists = date.getUTCFullYear() === year && date.getUTCMonth() === month - 1 && date.getUTCDate() === day
  return exists ? date.toISOString().slice(0, 10) : null
}

/** The day on this machine's calendar, as `YYYY-MM-DD`. */
export function localDay(moment: Date): string {
  return new Date(Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate())).toISOString().slice(0, 10)
}
