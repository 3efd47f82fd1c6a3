import { count, paragraphs, section } from '../../base/text/words'
import { citationOf } from '../../notes/evidence/evidence'
import { writeFlow } from '../../notes/front-matter/serialize'
import type { GraphNode } from '../../notes/vault/graph-data'
import { renderPassages } from '../rules/show-passages'
import type { Shown } from './show'
import type { Status } from './status'

function stateOf(node: GraphNode): string[] {
  if (node.type === 'session') return [node.date ?? 'undated']
  const state = node.status === 'archived' ? 'archived' : node.lifecycle_state.replace('_', ' ')
  const isUnreviewed = node.maturity === 'incubating' && node.review_status === 'pending'
  return [isUnreviewed ? 'incubating, unreviewed' : node.maturity, state]
}

function evidenceOf({ source_evidence, evidence_records }: GraphNode): string[] {
  const bare = source_evidence.filter((path) => !evidence_records.some((record) => record.path === path))
  return [...evidence_records.map((record) => [citationOf(record), record.reason].filter(Boolean).join('  ')), ...bare]
}

export function describeShown(json: Shown): string {
  const { node, path, broken, backlinks } = json
  if ('triggers' in node) {
    const triggers = Object.entries(node.triggers)
      .filter(([, value]) => (Array.isArray(value) ? value.length > 0 : value))
      .map(([name, value]) => `${name}: ${JSON.stringify(value)}`)
    return paragraphs(renderPassages([{ ...node, remark: `(${node.id})` }]), section('Triggers', triggers))
  }
  const note = 'label' in node ? node : undefined
  const facts = [
    node.type,
    ...(broken ? ['broken: see "pk lint"'] : note ? stateOf(note) : []),
    ...(json.outdated ? ['outdated'] : []),
  ]
  return paragraphs(
    `${node.title}\n${node.id} (${facts.join(', ')})\n${path}`,
    json.outdated,
    note && !node.body.includes(note.summary) && note.summary,
    node.body.trim(),
    section(
      'Fields',
      Object.entries(json.fields ?? {}).map(([name, value]) => `${name}: ${writeFlow(value)}`),
    ),
    section('Changed since it was verified', json.drifted ?? []),
    section('Evidence', note ? evidenceOf(note) : []),
    section('Checks', note?.checks.map((check) => writeFlow(check)) ?? []),
    section('Referred to by', backlinks),
  )
}

export function describeStatus(json: Status): string {
  const vault = `Vault: ${json.stableNodes} stable and ${json.incubatingNodes} incubating notes`
  const memory = `Memory: ${count(json.journalEntries, 'journal entry', 'journal entries')}, ${count(json.decisions, 'decision')}`
  return paragraphs(
    [`${json.projectTitle} (${json.projectRoot})`, json.hasVault && vault, json.hasMemory && memory]
      .filter(Boolean)
      .join('\n'),
    section(
      'Latest sessions',
      json.recentSessions.map(({ date, title }) => `${date ?? 'undated'}  ${title}`),
    ),
    section('Recommended options', json.recommendedOptions),
    json.graphDirty && json.lastGraphBuildAt && 'The graph files are out of date. Run "pk graph".',
    section(
      'Broken notes',
      json.brokenNotes.map(({ file, line, message }) => `${file}:${line}  ${message}`),
    ),
  )
}
