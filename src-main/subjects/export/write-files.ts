import { PkError } from '../../base/errors'
import { lineEndingOf, toLf } from '../../base/text/positions'
import { paragraphs } from '../../base/text/words'
import type { ClientId } from '../../clients/clients'
import type { Draft } from '../../project/changes/draft'
import { appendParagraph, removeParagraph } from '../connect/managed-block'
import { exportBlock } from '../instructions/exported'
import { EXPORT_BLOCK } from '../instructions/pk-block'
import type { Existing } from './existing'
import { codeSpan } from './inert'
import type { Target } from './place'

export interface ExportedFile {
  path: string
  clients: ClientId[]
  /** The ids of the notes that belong in it. */
  notes: string[]
  action: 'create' | 'update' | 'remove' | 'unchanged' | 'left'
  /** Why it was left as it is. */
  reason?: string
}

type Outcome = Pick<ExportedFile, 'action' | 'reason'>

const EDITED = 'Move the edit into the note, delete the exported text, and export again.'
const left = (reason: string): Outcome => ({ action: 'left', reason })

/** Brings one file in line. With no target, takes the export out of it. */
export function writeFile(draft: Draft, path: string, target?: Target, existing?: Existing): ExportedFile {
  const notes = target?.entries.map(({ note }) => note.id) ?? []
  const file = { path, clients: target?.clients ?? existing?.clients ?? [], notes }
  try {
    const isBlock = (target?.to.kind ?? existing?.kind) === 'block'
    return { ...file, ...(isBlock ? writeBlock : writeWhole)(draft, path, target, existing) }
  } catch (error) {
    if (!(error instanceof PkError)) throw error
    return { ...file, ...left(error.message) }
  }
}

function writeWhole(draft: Draft, path: string, target?: Target, existing?: Existing): Outcome {
  const text = draft.read(path)
  if (text !== undefined && !existing) return left('It was not written by pk. Rename it, or the note.')
  if (existing && !existing.isWholeFile) return left(`It was edited. ${EDITED}`)
  if (target?.to.kind !== 'files') return save(draft, path, text, undefined)
  const header = target.to.header(target.entries.flatMap(({ globs }) => globs))
  const whole = `${header && `${header}\n`}${exportBlock(target.clients, target.entries, header)}\n`
  return save(draft, path, text, whole.replaceAll('\n', lineEndingOf(text ?? '')))
}

function writeBlock(draft: Draft, path: string, target?: Target, existing?: Existing): Outcome {
  const text = draft.read(path)
  const old = text ?? ''
  const isDamaged = existing ? !existing.isIntact : old.includes(EXPORT_BLOCK.end)
  if (isDamaged) return left(`Its exported block was edited. ${EDITED}`)
  if (!target) return save(draft, path, text, (existing && removeParagraph(old, existing)) || undefined)

  const heading = paragraphs(
    ...target.pointsTo.map((file) => `Also follow ${codeSpan(file)}.`),
    '## Project rules',
    'A rule that names files or commands holds only for those. A folder stands for all that is in it.',
  )
  const block = exportBlock(target.clients, [{ text: heading }, ...target.entries]).replaceAll('\n', lineEndingOf(old))
  const next = existing ? old.slice(0, existing.start) + block + old.slice(existing.end) : appendParagraph(old, block)
  return save(draft, path, text, next)
}

function save(draft: Draft, path: string, before: string | undefined, after: string | undefined): Outcome {
  if (after === undefined) {
    draft.remove(path)
    return { action: 'remove' }
  }
  if (before !== undefined && toLf(before) === toLf(after)) return { action: 'unchanged' }
  draft.write(path, after)
  return { action: before === undefined ? 'create' : 'update' }
}
