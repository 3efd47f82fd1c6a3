import { applySplices, lineEndingOf, nextLineStart, toLf } from '../../../base/text/positions'
import { escapeInline, escapeLine } from '../../../notes/memory/escapes'
import type { Field } from '../../../notes/memory/fields'
import { fenceOpenedBy, readOutline, type Line, type Span } from '../../../notes/memory/outline'

/** Markdown that cannot reach beyond itself. Code blocks that it closes stay as they are. */
export function contained(value: string): string {
  const text = toLf(value).trim()
  // Comments are about to be escaped, so they must not hide a fence.
  const { lines } = readOutline(text.replaceAll('<!--', 'text'))
  return text
    .split('\n')
    .map((line, index) => (lines[index]?.kind === 'code' ? line : escapeLine(line)))
    .join('\n')
}

/** What follows a label's colon. Several lines go below it, indented. */
function afterLabel(value: string, indent = ''): string {
  if (!/[\r\n]/.test(value.trim())) return ` ${escapeInline(value.trim())}`
  const lines = contained(value).split('\n')
  return lines.map((line) => (line ? `\n${indent}  ${line}` : '\n')).join('')
}

export function bullet(label: string, value: string): string {
  return `- ${label}:${afterLabel(value)}`
}

function unclosedFences(lines: Line[]): Line[] {
  return lines.filter((line) => line.kind === 'text' && fenceOpenedBy(line.text))
}

/** Gives a block the file's line endings, and keeps its fences from closing one that the file left open. */
function fitted(text: string, block: string): string {
  const isExposed = unclosedFences(readOutline(text).lines).length > 0
  const { lines } = readOutline(block)
  return block
    .split('\n')
    .map((line, index) => (isExposed && lines[index]?.kind === 'code' ? escapeLine(line) : line))
    .join(lineEndingOf(text))
}

export function replaceSpan(text: string, { start, end }: Pick<Span, 'start' | 'end'>, block: string): string {
  return applySplices(text, [{ start, end, insert: fitted(text, block) }])
}

export function insertAt(text: string, offset: number, block: string): string {
  return replaceSpan(text, { start: offset, end: offset }, block)
}

export function removeLines(text: string, { start, end }: Span): string {
  return text.slice(0, start) + text.slice(nextLineStart(text, end))
}

function hasStructureBelow(lines: Line[], { line }: Line): boolean {
  return lines.slice(line).some(({ text }) => /^(?: ?#|[-*+] )/.test(text))
}

/** A few lines to which `appendBlock` adds just what it would add to `text`, itself a result of `appendBlock`. */
export function standInFor(text: string): string {
  const { lines } = readOutline(text)
  const kinds = Map.groupBy(unclosedFences(lines), (line) => fenceOpenedBy(line.text))
  const open = [...kinds.values()].flatMap((same) => same.slice(0, 1))
  const fences = open.flatMap((fence) => [fence.text, hasStructureBelow(lines, fence) ? '#' : 'text'])
  return ['#', ...fences, ''].join(lineEndingOf(text))
}

/** The result always starts with `text`, unchanged. */
export function appendBlock(text: string, block: string): string {
  const ending = lineEndingOf(text)
  let before = text && !/[\r\n]$/.test(text) ? text + ending : text
  const { lines } = readOutline(before)
  const [open] = unclosedFences(lines)
  // Closing a fence that has entries or fields below it would turn them into code.
  if (open && !hasStructureBelow(lines, open)) {
    const fence = fenceOpenedBy(open.text) ?? ''
    before += ' '.repeat(open.text.indexOf(fence)) + fence + ending
  }
  if (before.trim() && !toLf(before).endsWith('\n\n')) before += ending
  return before + fitted(before, `${toLf(block)}\n`)
}

/** Adds a line to the end of a section, or the section to the end of the file. */
export function addToSection(text: string, section: Span | undefined, heading: string, line: string): string {
  if (!section) return appendBlock(text, `## ${heading}\n\n${line}`)
  const endsInList = /\n(?:[-*+] | {2})[^\n]*$/.test(toLf(text.slice(section.start, section.end)))
  return insertAt(text, section.end, `${endsInList ? '\n' : '\n\n'}${line}`)
}

/** Gives the first of `fields` this value under the label as it was written, and removes its repeats. */
export function setField(text: string, [field, ...repeats]: [Field, ...Field[]], value: string): string {
  const rest = repeats.reduceRight(removeLines, text)
  const label = text.slice(field.start, field.valueStart).trimEnd()
  const indent = /^(\s*)[-*+] /.exec(label)?.[1]
  const isHeading = /^ ?#/.test(label)
  if (indent !== undefined || (!isHeading && !/[\r\n]/.test(value.trim()))) {
    return replaceSpan(rest, field, label + afterLabel(value, indent))
  }
  // Only a bullet can hold any text and end where it should.
  const name = label.replace(/^\s*(?:#+|\d+[.)]|•)\s*|[*_:：]/g, '')
  return replaceSpan(rest, field, bullet(name, value))
}
