import { shortHash } from '../../base/text/hash'
import { toLf, type Span } from '../../base/text/positions'
import { isClientId, type ClientId } from '../../clients/clients'
import { readFrontMatter } from '../../notes/front-matter/read'
import type { Note } from '../../notes/note'
import { isVouchedFor, rankOptions } from '../../notes/vault/ranking'
import type { Vault } from '../../notes/vault/vault'
import { EXPORT_BLOCK, withoutInstructionsBlock } from './pk-block'

/** One note's text, or a heading that belongs to none. */
export interface Section {
  text: string
  version?: string
}

/** What `pk export` left in a file. */
export interface FoundExport extends Span {
  clients: ClientId[]
  /** It is closed, and nobody has changed its text. */
  isIntact: boolean
  /** The same for the whole file: its front matter is as written, and nothing was added around it. */
  isWholeFile: boolean
  /** Of the notes whose text is there, whole and unchanged. */
  versions: string[]
}

const BEGIN = new RegExp(`^${EXPORT_BLOCK.begin}([a-z, ]*)\\..*-->[ \\t]*$`, 'm')
const SEAL = /^<!-- pk:seal (\w+)(?: (\w+))? -->[ \t]*$/gm

const sealOf = (header: string, text: string): string => shortHash(toLf(header).trim() + toLf(text).trim())

/**
 * Each section ends in a seal of its own, so that branches which export different notes merge, and so that a note
 * which a size limit has cut is seen to be missing. `header` is the front matter of a file that pk writes whole.
 */
export function exportBlock(clients: readonly ClientId[], sections: Section[], header = ''): string {
  const begin = `${EXPORT_BLOCK.begin}${clients.join(', ')}. Generated: edit the notes, then run "pk export". -->`
  const sealed = sections.map(
    ({ text, version }) => `${text}\n\n<!-- pk:seal ${[sealOf(header, text), version].join(' ').trim()} -->`,
  )
  return [begin, ...sealed, EXPORT_BLOCK.end].join('\n\n')
}

export function findExport(text: string): FoundExport | undefined {
  const begin = BEGIN.exec(text)
  if (!begin) return undefined
  const close = text.indexOf(EXPORT_BLOCK.end, begin.index)
  const end = close < 0 ? text.length : close + EXPORT_BLOCK.end.length
  const [before, after] = [text.slice(0, begin.index), text.slice(end)]
  const body = text.slice(begin.index + begin[0].length, close < 0 ? undefined : close)
  let from = 0
  const sections = [...body.matchAll(SEAL)].map(({ 0: line, 1: seal, 2: version, index }) => {
    const section = body.slice(from, index)
    from = index + line.length
    const withHeader = seal === sealOf(before, section)
    return { version, withHeader, holds: withHeader || seal === sealOf('', section) }
  })
  const isClosed = close >= 0 && body.slice(from).trim() === '' && !BEGIN.test(after)
  return {
    start: begin.index,
    end,
    clients: (begin[1] ?? '').split(', ').filter(isClientId),
    isIntact: isClosed && sections.every(({ holds }) => holds),
    isWholeFile: isClosed && after.trim() === '' && sections.every(({ withHeader }) => withHeader),
    versions: sections.flatMap(({ holds, version }) => (holds && version) || []),
  }
}

/** Such a file is no source: nobody wrote a word of it. */
export function isOnlyExport(text: string): boolean {
  if (!text.includes(EXPORT_BLOCK.begin)) return false
  return withoutInstructionsBlock(text.slice(readFrontMatter(text).block?.bodyStart ?? 0)).trim() === ''
}

/** The option that is exported with a practice. */
export function exportedOption(vault: Vault, note: Note): Note | undefined {
  const option = note.type === 'practice' ? rankOptions(vault, note).recommended : undefined
  return option && isVouchedFor(option) ? option : undefined
}

/** Changes with what an export says of the note, so that a stale export is not taken for the note. */
export function exportVersion(vault: Vault, note: Note): string {
  const said = [note, exportedOption(vault, note)].map(
    (one) =>
      one && [
        [one.id, one.title, toLf(one.summary), toLf(one.body).trim(), one.risk_if_misapplied],
        [one.priority, one.always, one.applies_when, one.does_not_apply_when],
      ],
  )
  return shortHash(JSON.stringify(said))
}
