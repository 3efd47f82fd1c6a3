import { normalisePath } from '../../base/relative-paths'
import type { Data } from '../front-matter/tree'

export interface EvidenceRecord {
  path: string
  symbol?: string
  reason?: string
  observed_pattern?: string
  stability?: string
  last_verified_at?: string
  [other: string]: Data | undefined
}

/** A bare project-relative path, or a record that says more. */
export type Evidence = string | EvidenceRecord

export function asRecord(evidence: Evidence): EvidenceRecord {
  return typeof evidence === 'string' ? { path: evidence } : evidence
}

export function evidencePaths(evidence: readonly Evidence[]): string[] {
  return [...new Set(evidence.map((entry) => asRecord(entry).path))]
}

export function evidenceRecords(evidence: readonly Evidence[]): EvidenceRecord[] {
  return evidence.filter((entry) => typeof entry !== 'string')
}

/** `path`, or `path#symbol`. */
export function citationOf(evidence: Evidence): string {
  const { path, symbol } = asRecord(evidence)
  return symbol ? `${path}#${symbol}` : path
}

/** Normalises paths and drops repeats. A record outlives a bare mention of its path, and each symbol counts. */
export function normaliseEvidence(evidence: readonly Evidence[]): Evidence[] {
  const entries = evidence.map((entry): Evidence => {
    if (typeof entry === 'string') return normalisePath(entry)
    const filled = Object.entries(entry).filter(([, value]) => value !== '' && value !== null && value !== undefined)
    return { ...Object.fromEntries(filled), path: normalisePath(entry.path) }
  })
  const records = Map.groupBy(evidenceRecords(entries), (record) => record.path)
  const distinct = new Map<string, Evidence>()
  for (const entry of entries) {
    const kept = typeof entry === 'string' ? (records.get(entry)?.[0] ?? entry) : entry
    if (asRecord(kept).path && !distinct.has(citationOf(kept))) distinct.set(citationOf(kept), kept)
  }
  return [...distinct.values()]
}

/** The file that a citation names, without a `:42`, `:42:7`, `:42-50` or `#symbol` after it. */
export function withoutLocation(cited: string): string {
  return cited.replace(/(?::\d+(?:[:-]\d+)?|#[^/#]*)$/, '')
}
