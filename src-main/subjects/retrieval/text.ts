import { oneLine } from '../../base/text/excerpt'
import { count, paragraphs, section } from '../../base/text/words'
import { renderPassages } from '../rules/show-passages'
import type { NotePreview, Preflight } from './preflight'
import type { Benchmark } from './run-benchmark'
import type { SearchResult } from './search'
import type { Concern, Why } from './why'

function heading(note: { id: string; title: string; unreviewed?: boolean; drifted?: boolean }): string {
  const labels = [note.unreviewed && 'unreviewed', note.drifted && 'drifted'].filter(Boolean).join(', ')
  return `${oneLine(note.id)}  ${oneLine(note.title)}${labels && ` (${labels})`}`
}

function details(...lines: (string | false | null | undefined)[]): string[] {
  return lines.flatMap((line) => (line ? [`  ${line.replace(/\s+/g, ' ')}`] : []))
}

function noteLines(note: NotePreview & { matchReasons: string[] }, recommended?: NotePreview): string[] {
  return [
    heading(note),
    ...details(
      note.summary,
      recommended && `Recommended: ${heading(recommended)}`,
      note.source_evidence.length > 0 && `Evidence: ${note.source_evidence.join(', ')}`,
      `Why: ${note.matchReasons.join(', ')}`,
    ),
  ]
}

export function describePreflight(answer: Preflight): string {
  const option = (id: string | null): NotePreview | undefined =>
    answer.recommendedOptions.find((candidate) => candidate.id === id)
  return paragraphs(
    answer.mode === 'no-knowledge' && `${answer.projectRoot} has no knowledge vault. Run "pk init" there.`,
    answer.mode === 'needs-project-scan' && 'No note matches this task.',
    section(
      'Practices',
      answer.matchedPractices.flatMap((practice) => noteLines(practice, option(practice.recommended_option))),
    ),
    section(
      'Rules',
      answer.matchedRules.flatMap((rule) => (rule.passage ? [] : noteLines(rule))),
    ),
    renderPassages(
      answer.matchedRules.flatMap(({ passage, matchReasons, ...rule }) =>
        passage ? { ...rule, passage, remark: `(${matchReasons.join(', ')})` } : [],
      ),
    ),
    section(
      'Decisions',
      answer.matchedDecisions.flatMap((match) => [
        heading(match),
        ...details(match.decision, `Why: ${match.matchReasons.join(', ')}`),
      ]),
    ),
    section(
      'Possibly related',
      answer.related.map(({ passage, ...one }) =>
        heading(passage ? { ...one, id: `${passage.path}:${passage.line}` } : one),
      ),
    ),
    section('Warnings', answer.warnings.map(oneLine)),
  )
}

const HEADINGS = {
  rule: 'Rules',
  practice: 'Practices',
  option: 'Options',
  constraint: 'Constraints',
  context: 'Contexts',
  decision: 'Decisions',
  session: 'Sessions',
}

function linesOf({ id, title, summary, labels, reasons, priority }: Concern): string[] {
  const marks = [...(priority === 'strong' ? ['strong'] : []), ...labels].join(', ')
  const details = [summary.replace(/\s+/g, ' '), `Why: ${reasons.join(', ')}`].filter(Boolean)
  return [`${heading({ id, title })}${marks && ` (${marks})`}`, ...details.map((line) => `  ${line}`)]
}

export function describeWhy(json: Why): string {
  return paragraphs(
    json.nodes.length === 0 && `Nothing is recorded about ${json.path}.`,
    ...Object.entries(HEADINGS).map(([type, heading]) =>
      section(heading, json.nodes.filter((node) => node.type === type && !node.passage).flatMap(linesOf)),
    ),
    renderPassages(
      json.nodes.flatMap(({ passage, reasons, ...rule }) =>
        passage ? { ...rule, passage, remark: `(${reasons.join(', ')})` } : [],
      ),
    ),
    json.truncated && 'There is more; raise the limit to see it.',
  )
}

export function describeSearch(json: { query: string; results: SearchResult[] }): string {
  // Results keep their order, so only passages that follow one another share a heading.
  const runs: SearchResult[][] = []
  for (const result of json.results) {
    const run = runs.at(-1)
    if (run && !run[0]?.passage === !result.passage) run.push(result)
    else runs.push([result])
  }
  const texts = runs.map(
    (run) =>
      renderPassages(
        run.flatMap(({ passage, summary = '', priority }) => (passage ? { passage, summary, priority } : [])),
      ) ||
      run
        .map(
          ({ id, title, snippet, outdated }) =>
            `${heading({ id, title })}${outdated ? ' (outdated: its source changed)' : ''}\n  ${snippet}`,
        )
        .join('\n'),
  )
  return paragraphs(...texts) || `Nothing matches "${json.query}".`
}

export function describeBenchmark(json: Benchmark): string {
  const { k, summary } = json
  const figures = {
    [`hit@${k}`]: summary.hitAtK,
    MRR: summary.mrr,
    offered: summary.offeredRate,
    'false positives': summary.falsePositiveRate,
    noise: summary.noiseRate,
    [`recall (at least ${summary.minRecallAtK})`]: summary.recallAtK,
    [`precision (at least ${summary.minPrecisionAtK})`]: summary.precisionAtK,
  }
  return paragraphs(
    section(
      'Missed',
      json.samples
        .filter(({ hitExpected }) => !hitExpected)
        .map(({ id, matchedNodeIds }) => `${id}  got ${matchedNodeIds.join(', ') || 'nothing'}`),
    ),
    section(
      count(json.sampleCount, 'sample'),
      Object.entries(figures).map(([name, value]) => `${value.toFixed(2)}  ${name}`),
    ),
    summary.pass ? 'Passed.' : 'Failed: recall, precision or false positives are outside the thresholds in the file.',
  )
}
