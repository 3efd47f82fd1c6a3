import type { Problem } from '../../base/problem'

/** Offsets into the text that was read, and the line of `start`. `end` stops before the line ending. */
export interface Span {
  start: number
  end: number
  line: number
}

export interface Line extends Span {
  text: string
  /** Code is content but never structure. Comments and conflict markers are neither. */
  kind: 'text' | 'code' | 'hidden'
}

/** A heading and all below it, deeper headings included, up to its last line of content. */
export interface Section extends Span {
  level: number
  heading: string
  /** The end of the heading's line. */
  bodyStart: number
  lines: Line[]
}

export interface Outline {
  lines: Line[]
  sections: Section[]
  problems: Problem[]
}

/**
 * Goes by lines rather than CommonMark, under which one unclosed fence or a missing blank line after a comment
 * would swallow the entries that follow.
 */
export function readOutline(text: string): Outline {
  const lines = splitLines(text)
  const problems = [...markBlocks(lines), ...markConflicts(lines)]
  return { lines, sections: findSections(lines), problems }
}

export function headingOf(line: Line): { level: number; heading: string } | null {
  // A space after two or more marks is often left out before Chinese text.
  const marks = line.kind === 'text' ? /^ ?(#{1,6}(?=\s|$)|#{2,6}(?!#))/.exec(line.text) : null
  if (!marks) return null
  const heading = line.text.slice(marks[0].length).trim()
  return { level: marks[0].trim().length, heading: heading.replace(/\s#+$/, '').trim() }
}

export function fenceOpenedBy(text: string): string | undefined {
  return /^\s*(?:[-*+] +)?(`{3,}(?=[^`]*$)|~{3,})/.exec(text)?.[1]
}

/** Blank lines and horizontal rules separate content and belong to neither side. */
export function isSeparator(line: Line): boolean {
  return /^(?:-{3,}|\*{3,}|_{3,})?$/.test(line.text.trim())
}

export function warning(code: string, line: number, message: string): Problem {
  return { code, severity: 'warning', line, message }
}

export function inLineOrder(problems: Problem[]): Problem[] {
  return problems.toSorted((a, b) => a.line - b.line)
}

function splitLines(text: string): Line[] {
  return [...text.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)].map(({ 1: content = '', index: start }, index) => ({
    text: content,
    start,
    end: start + content.length,
    line: index + 1,
    kind: 'text',
  }))
}

function markBlocks(lines: Line[]): Problem[] {
  const problems: Problem[] = []
  // Remembering which openers have no closer keeps a file full of them from being searched again and again.
  const unclosed = new Map<string, number>()
  for (let index = 0; index < lines.length; index++) {
    const text = lines[index]?.text ?? ''
    const mark = /^\s*<!--/.test(text) ? '<!--' : fenceOpenedBy(text)
    if (!mark) continue
    const last = index < (unclosed.get(mark) ?? 0) ? -1 : findCloser(lines, index, mark)
    if (last < 0) {
      if (index >= (unclosed.get(mark) ?? 0)) unclosed.set(mark, searchEnd(lines, index, mark))
      const message = `This "${mark}" is never closed, so what follows is read as ordinary text.`
      problems.push(warning('memory-unclosed-block', index + 1, message))
      continue
    }
    for (const line of lines.slice(index, last + 1)) {
      const hasTextAfterComment = line.line === last + 1 && !line.text.trimEnd().endsWith('-->')
      if (mark !== '<!--') line.kind = 'code'
      else if (!hasTextAfterComment) line.kind = 'hidden'
    }
    index = last
  }
  return problems
}

/** An entry's own comment never closes one that was left open above it, which would hide the entry. */
function endsSearch(line: Line | undefined, mark: string): boolean {
  return !line || (mark === '<!--' && line.text.startsWith('<!-- pk:'))
}

function searchEnd(lines: Line[], opener: number, mark: string): number {
  let index = opener + 1
  while (!endsSearch(lines[index], mark)) index++
  return index
}

function findCloser(lines: Line[], opener: number, mark: string): number {
  const isComment = mark === '<!--'
  for (let index = isComment ? opener : opener + 1; index === opener || !endsSearch(lines[index], mark); index++) {
    const text = lines[index]?.text.trim() ?? ''
    if (isComment ? text.includes('-->') : text.startsWith(mark) && /^(?:`+|~+)$/.test(text)) return index
  }
  return -1
}

function markConflicts(lines: Line[]): Problem[] {
  const problems: Problem[] = []
  let inConflict = false
  for (const line of lines) {
    if (line.kind !== 'text') continue
    if (/^<{7}(?: |$)/.test(line.text)) {
      inConflict = true
      const message = 'A merge conflict starts here. Both sides are read until it is resolved.'
      problems.push({ code: 'memory-conflict-marker', severity: 'error', line: line.line, message })
    }
    if (inConflict && /^([<|=>])\1{6}(?: |$)/.test(line.text)) {
      line.kind = 'hidden'
      inConflict = !line.text.startsWith('>')
    }
  }
  return problems
}

function findSections(lines: Line[]): Section[] {
  const sections: Section[] = []
  let open: Section[] = []
  for (const line of lines) {
    const title = headingOf(line)
    if (title) open = open.filter(({ level }) => level < title.level)
    for (const section of open) {
      section.lines.push(line)
      if (!isSeparator(line)) section.end = line.end
    }
    if (!title) continue
    const section = { ...title, start: line.start, end: line.end, line: line.line, bodyStart: line.end, lines: [] }
    sections.push(section)
    open.push(section)
  }
  return sections
}
