import { readNote } from '../../src-main/notes/read-note'
import { note, profile, scratchProject, type Files } from '../support/projects'

export const AGENT = { actor: { kind: 'agent', name: 'codex' } } as const

const SHOP: Files = {
  'src/api/client.ts': 'export const client = {}\n',
  ...profile(),
  ...note('practice', 'practice-http', { title: 'Calling HTTP services', keywords: ['http', 'retry', 'request'] }),
  ...note('option', 'option-client', {
    title: 'One shared client',
    practice: 'practice-http',
    base_score: 80,
    source_evidence: ['docs/http.md', { path: 'src/api/client.ts', reason: 'The only caller' }],
  }),
  ...note('rule', 'rule-timeouts', { title: 'Set a timeout', applies_to: ['practice-http'] }),
  ...note('option', 'option-polling', {
    title: 'Poll for results',
    maturity: 'incubating',
    review_status: 'rejected',
    rejected_reason: 'Too slow',
  }),
}

export function shop(files: Files = {}) {
  const scratch = scratchProject({ ...SHOP, ...files })
  const current = async (id: string | null | undefined) => {
    await scratch.project.refresh()
    const found = scratch.project.vault.note(id ?? '')
    if (!found) throw new Error(`No note has the id ${id}`)
    return found
  }
  const usage = async (id: string) => {
    const node = await current(id)
    return scratch.project.vault.usage(node)
  }
  return { ...scratch, current, usage, at: (path: string | null) => readNote(path ?? '', scratch.read(path ?? '')) }
}
