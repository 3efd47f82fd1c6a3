export type Separator = '\t' | ',' | ';'

/** A spreadsheet drops a leading apostrophe, so one that belongs to the text needs another. */
const STARTS_FORMULA = /^[\s\p{Cc}\p{Cf}]*[=+\-−@']|^[\t\r\n]/u
/** Up to 11 digits, a whole number is shown as it was written. */
const PLAIN_INTEGER = /^(?:0|[1-9]\d{0,10})$/
const CONSTANT = /^(?:true|false|истина|ложь|#[\p{L}/]+\d?[!?]?)$/iu
/** The words that may stand in a date, a time or a number, in the three languages. */
const VALUE_WORDS =
  /(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|янв|фев|мар|апр|ма[йя]|июн|июл|авг|сен|окт|ноя|дек)\p{L}*|[ap]m?|[etгр年月日时分秒]|[上下]午/giu

/** Whether a spreadsheet would run the text, or make a number, a date or a truth value of it. */
function wouldChange(written: string): boolean {
  const text = written.normalize('NFKC')
  if (STARTS_FORMULA.test(text) || CONSTANT.test(text.trim())) return true
  return /\d/.test(text) && !PLAIN_INTEGER.test(written) && !/\p{L}/u.test(text.replace(VALUE_WORDS, ''))
}

function field(text: string, separator: Separator): string {
  const inert = wouldChange(text) ? `'${text}` : text
  const isBare = separator === '\t' && !/[\t\r\n"]/.test(inert)
  return isBare ? inert : `"${inert.replaceAll('"', '""')}"`
}

/** Tab-separated for the clipboard, or else a CSV file, whose BOM tells Excel that it is UTF-8. */
export function spreadsheetText(rows: string[][], separator: Separator): string {
  const lines = rows.map((cells) => cells.map((text) => field(text, separator)).join(separator))
  return separator === '\t' ? lines.join('\n') : `\uFEFF${lines.join('\r\n')}\r\n`
}
