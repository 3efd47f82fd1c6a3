/** What would open a block, start an entry or read as a separator. A Markdown backslash makes it plain text. */
const MARK = '(?:`{3}|~{3}|#{1,2}(?!#)|<{7}|(?:-{3,}|\\*{3,}|_{3,})\\s*$)'
const LEAD = '^(\\s*(?:[-*+] +)?)'
const TO_ESCAPE = new RegExp(`${LEAD}(?=\\\\*${MARK})`)
const ESCAPED = new RegExp(`${LEAD}\\\\(?=\\\\*${MARK})`)

export function escapeInline(text: string): string {
  return text.replace(/<(?=\\*!--)/g, '<\\')
}

export function unescapeInline(text: string): string {
  return text.replace(/<\\(?=\\*!--)/g, '<')
}

export function escapeLine(line: string): string {
  return escapeInline(line).replace(TO_ESCAPE, '$1\\')
}

export function unescapeLine(line: string): string {
  return unescapeInline(line.replace(ESCAPED, '$1'))
}
