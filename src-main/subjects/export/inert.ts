import { toLf } from '../../base/text/positions'
import { proseOf } from '../../notes/markdown'

/** Code as Gemini CLI finds it: it pairs backticks across the whole file, without reading Markdown. */
const BETWEEN_BACKTICKS = /(`+)[^]*?\1/g
const CODE_OR_STRAY = new RegExp(`${BETWEEN_BACKTICKS.source}|\``, 'g')

/** Markdown in which no client finds an `@path` import, and pk none of its markers. Code keeps its `@`. */
export function inert(markdown: string): string {
  const text = toLf(markdown)
    .replace(/[\u2028\u2029]|(?![\n\t])\p{Cc}/gu, ' ')
    .replace(/<(?=!--\s*pk:)/g, '&lt;')
    .replace(CODE_OR_STRAY, (found) => (found === '`' ? '&#96;' : found))
  const prose = proseOf(text)
  const unpaired = text.replace(BETWEEN_BACKTICKS, (code) => ' '.repeat(code.length))
  return text.replace(/(?<![\p{L}\p{N}\\])@(?=\S)/gu, (sign, at: number) =>
    prose[at] === sign || unpaired[at] === sign ? '\\@' : sign,
  )
}

/** A fence, comment or tag that is left open ends with the quotation, and takes nothing after it along. */
export function quoted(markdown: string): string {
  return markdown
    .trim()
    .split(/\r\n?|\n/)
    .map((line) => `> ${line}`.trimEnd())
    .join('\n')
}

export function codeSpan(text: string): string {
  const line = text.replace(/[\r\n]+/g, ' ')
  const fence = '`'.repeat(Math.max(0, ...(line.match(/`+/g) ?? []).map(({ length }) => length)) + 1)
  return fence.length > 1 ? `${fence} ${line} ${fence}` : fence + line + fence
}
