export interface EvidenceHint {
  kind: string
  node_id?: string
  path: string
}

/** Source files worth reading when no note matches, and how many there are before any limit. */
export function scanHints(): { hints: EvidenceHint[]; total: number } {
  // Nothing classifies a project's source files yet, so there is nothing to suggest.
  return { hints: [], total: 0 }
}
