import { asRecord, citationOf } from '../../../notes/evidence/evidence'
import type { Vault } from '../../../notes/vault/vault'
import { buildDrawing } from '../build-drawing'
import { detailsOf, summaryOf, type ScoredOption } from '../details'
import type { Drawing } from '../drawing'
import type { Governance } from '../structure'
import type { PageLanguage } from './wording'

export interface ViewerNote {
  id: string
  path: string
  summary: string
  body: string
  evidence: { citation: string; reason?: string }[]
  /** The practice whose options this note's card ranks. */
  practice: string | null
}

/** Everything that `knowledge-graph.html` shows. */
export interface ViewerData {
  title: string
  language: PageLanguage
  drawing: Drawing
  notes: ViewerNote[]
  /** Once for each practice, however many options share it. */
  pools: [practice: string, options: ScoredOption[]][]
}

/** The page is made from the vault alone, so that the same notes give the same bytes. */
const VAULT_ALONE: Governance = {
  passages: [],
  offered: [],
  kindAt: (path) => (/[^/]\.\w+$/.test(path) ? 'file' : 'folder'),
}

export function viewerData(vault: Vault, title: string, language: PageLanguage): ViewerData {
  const notes = vault.notes().filter((note) => vault.note(note.id) === note)
  return {
    title,
    language,
    drawing: buildDrawing(vault, { decisions: [], journal: [] }, VAULT_ALONE),
    notes: notes.map((note) => ({
      id: note.id,
      path: note.path,
      summary: summaryOf(note),
      body: note.body,
      evidence: note.source_evidence.map((entry) => ({ citation: citationOf(entry), reason: asRecord(entry).reason })),
      practice: note.type === 'option' ? note.practice : note.id,
    })),
    pools: vault.ofType('practice').map(({ id }) => [id, detailsOf(vault, id).options]),
  }
}
