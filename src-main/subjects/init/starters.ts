import { LANGUAGES, type Language } from '../../base/language'
import { shortHash } from '../../base/text/hash'
import { oneLine } from '../../base/text/excerpt'
import { unique } from '../../base/text/order'
import type { Note } from '../../notes/note'
import { candidateIds, isRetired } from '../../notes/vault/ranking'
import { JsonCache } from '../../project/index/json-cache'
import type { Project } from '../../project/project'
import { triggersOfNote } from '../rules/note-triggers'
import { hasTriggers } from '../rules/triggers'
import type { Wording } from './proposals'

/** Without keywords of its own, it has its practice's. */
interface Starter {
  source?: { id: string } & Record<Language, Wording>
  keywords?: string[]
}

/** Headings, and the lists of links and evidence that pk itself keeps up to date. */
const SCAFFOLDING = /^\s*(?:#+ .*|[-*] (?:\[.*[\])]|`.*`|[A-Z]\w+(?: [A-Z]\w+)?))?\s*$/

/**
 * Tells the notes that are still as `pk init` wrote them, and that nobody has confirmed or adopted. They are general
 * advice and not yet the team's. No field marks them, so they are known by the library's words.
 */
export async function starterTest({ root, vault }: Project): Promise<(note: Note) => boolean> {
  const cache = new JsonCache<[id: string, wordings: string[]][]>(root, 'starters')
  if (!cache.read()) cache.write(await libraryWordings())
  const wordings = new Map(cache.read())
  const isUntouched = (note: Note): boolean => {
    const known = wordings.get(note.id)
    if (!known || isVouchedFor(note) || vault.usage(note).adopted_count > 0) return false
    const prose = note.body.split('\n').filter((line) => !SCAFFOLDING.test(line))
    return known.includes(wordingOf(note.title, unique([note.summary, ...prose].map(oneLine)), note.keywords))
  }
  // An option is given through its practice, so one of the team's own brings that along.
  const optionsOf = (note: Note): Note[] =>
    note.type === 'practice' ? candidateIds(vault, note).flatMap((id) => vault.node(id) ?? []) : []
  return (note) => isUntouched(note) && optionsOf(note).every((option) => isRetired(option) || isUntouched(option))
}

function isVouchedFor(note: Note): boolean {
  const isConfirmed = note.review_status === 'approved' || !!note.last_verified_at
  const isSharpened = hasTriggers({ ...triggersOfNote(note), keywords: [] }) || note.checks.length > 0
  return isConfirmed || isSharpened || note.priority === 'strong'
}

function wordingOf(title: string, prose: string[], keywords: string[]): string {
  return shortHash(JSON.stringify([title, oneLine(prose.join(' ')), keywords]))
}

async function libraryWordings(): Promise<[string, string[]][]> {
  const { practiceLibrary } = await import('./library')
  return practiceLibrary().flatMap((practice) =>
    [
      { source: practice },
      { source: practice.rule },
      ...[...practice.options, practice.context].map((source) => ({ source, keywords: source?.keywords })),
    ].flatMap(({ source, keywords }: Starter): [string, string[]][] => {
      if (!source) return []
      const inEachLanguage = LANGUAGES.map((language) => {
        const { title, summary, why, risks = '' } = source[language]
        return wordingOf(title, [summary, why, risks], keywords ?? practice[language].keywords)
      })
      return [[source.id, inEachLanguage]]
    }),
  )
}
