import { oneLine } from '../../base/text/excerpt'
import { withoutWrapperTags } from '../../base/text/tags'
import type { PassageText } from '../instructions/passages'
import type { Passage } from './rulebook'

/** Where a passage stands, and what stands above it there. */
export type PassageContext = Omit<PassageText, 'text'>

/** A passage as every answer in JSON gives it: a rule, in its author's words. */
export interface PassageRule {
  id: string
  /** Its headings, or its file's path if it has none. */
  title: string
  /** Its text, as written. */
  summary: string
  priority: 'strong' | 'default'
  passage: PassageContext
}

export interface QuotedPassage extends Pick<PassageRule, 'summary' | 'passage'> {
  priority?: string | null
  /** Follows `path:line`, such as why the passage is shown. */
  remark?: string
}

export function asRule({ id, text, path, line, endLine, headings, leadIn, curation }: Passage): PassageRule {
  return {
    id,
    title: titleOf({ path, headings }),
    summary: text,
    priority: curation.strong ? 'strong' : 'default',
    passage: { path, line, endLine, headings, leadIn },
  }
}

function titleOf({ path, headings }: Pick<PassageText, 'path' | 'headings'>): string {
  return headings.join(' › ') || path
}

/**
 * Passages as an agent or a person reads them. Those under one heading and lead-in share it, in the order of their
 * file. Every line of the author's is quoted, so that its fences and tags end where it does. Give it masked text.
 */
export function renderPassages(passages: QuotedPassage[]): string {
  const groups = Map.groupBy(passages, ({ passage: { path, headings, leadIn } }) =>
    JSON.stringify([path, headings, leadIn]),
  )
  const texts = [...groups.values()].map((group) =>
    group
      .toSorted((a, b) => a.passage.line - b.passage.line)
      .flatMap(({ summary, passage, priority, remark }, n) => [
        ...(n === 0 && passage.headings.length > 0 ? [`### ${oneLine(titleOf(passage))}`] : []),
        ...(n === 0 && passage.leadIn ? [quoted(passage.leadIn)] : []),
        oneLine([`${passage.path}:${passage.line}`, priority === 'strong' ? '[strong]' : '', remark ?? ''].join(' ')),
        quoted(summary),
      ])
      .join('\n'),
  )
  return withoutWrapperTags(texts.join('\n\n').replace(/(?![\n\t])[\p{Cc}\p{Cs}]/gu, '\uFFFD'))
}

function quoted(text: string): string {
  return text
    .split(/\r\n|[\n\r\v\f\u0085\u2028\u2029]/)
    .map((line) => (line ? `> ${line}` : '>'))
    .join('\n')
}
