import { shortHash } from '../../base/text/hash'
import { unique } from '../../base/text/order'
import { slugOf } from '../../notes/ids'
import type { Note } from '../../notes/note'
import { foldStatement } from '../../notes/vault/duplicates'
import type { Project } from '../../project/project'
import { importedNotes, passageKey, rewordingOf } from './changed-notes'
import { withoutLocalLinks } from './cited-paths'
import { textOfEntry, type Entry } from './entry'
import { marksIn } from './prose'
import { sourceChangeFinder } from '../rules/source-changes'

/** An entry, with every file that has it, and what the vault knows of it. */
export interface Candidate extends Entry {
  id: string
  files: string[]
  /** `changed` is the new wording of a passage that `note` was made from. */
  state: 'new' | 'imported' | 'changed'
  note?: Note
}

const ID_LENGTH = 40

/** Names notes after their titles. Ids depend on nothing but the files, so two branches that import agree. */
export function idMaker(isTaken: (id: string) => boolean): (type: string, title: string, salt: string) => string {
  const given = new Set<string>()
  return (type, title, salt) => {
    const whole = slugOf(title, ID_LENGTH + 1)
    const slug = Array.from(whole).length > ID_LENGTH ? slugOf(whole.replace(/-[^-]{0,15}$/, ''), ID_LENGTH) : whole
    const plain = `${type}-${slug || 'imported'}`
    let id = plain
    for (let n = 0; given.has(id) || isTaken(id); n++) id = `${plain}-${shortHash(`${salt}${n}`).slice(0, 4)}`
    given.add(id)
    return id
  }
}

export function survey(project: Project, entries: Entry[], newId: ReturnType<typeof idMaker>): Candidate[] {
  const imported = importedNotes(project)
  const byPassage = Map.groupBy(imported, (note) => passageKey(note.import_hashes))
  const written = project.vault.nodes().filter(({ type }) => type !== 'option')
  const bySummary = new Map(written.map((note) => [sameness(note.summary), note]))
  const merged = [...Map.groupBy(entries, (entry) => (entry.record ? entry.file : copyKey(entry))).values()].flatMap(
    mergeCopies,
  )
  const sharing = Map.groupBy(merged, ({ hashes }) => passageKey(hashes))
  // A note of an earlier release names fewer of the lines above its passage.
  const earlier = imported.filter(({ import_hashes }) => !sharing.has(passageKey(import_hashes)))
  const earlierByHash = Map.groupBy(earlier, ({ import_hashes }) => import_hashes.at(-1))

  const candidates = merged.map((entry): Candidate => {
    const key = passageKey(entry.hashes)
    const fromPassage = byPassage.get(key) ?? []
    // One paragraph may hold several rules, of which some were picked.
    const own =
      sharing.get(key)?.length === 1
        ? fromPassage[0]
        : fromPassage.find((note) => rewordingOf(note, sharing.get(key) ?? []) === entry)
    const saying = (summary: string): Note | undefined =>
      entry.record ? undefined : bySummary.get(sameness(withoutLocalLinks(summary, entry.file)))
    const handWritten = [entry.bare && saying(entry.bare.summary)].find((one) => one?.import_hashes.length === 0)
    const madeEarlier = entry.hashes
      .flatMap((hash) => earlierByHash.get(hash) ?? [])
      .find((one) => holdsPartOf(one, entry))
    const note = own ?? madeEarlier ?? saying(entry.summary) ?? handWritten
    return { ...entry, id: note?.id ?? '', state: note ? 'imported' : 'new', note }
  })

  const changeOf = sourceChangeFinder(project)
  const standing = new Set(candidates.map(({ note }) => note))
  for (const note of imported.filter((one) => !standing.has(one))) {
    const change = changeOf(note)
    const unclaimed = candidates.filter(({ state, files }) => state === 'new' && change && files.includes(change.file))
    const reworded = rewordingOf(note, unclaimed)
    if (reworded) Object.assign(reworded, { state: 'changed', note })
  }
  return candidates.map((one) => ({
    ...one,
    id: one.id || newId(one.type, one.bare?.title ?? one.title, textOfEntry(one)),
  }))
}

/** Whether a note was made from the entry's own blocks, with no more than the lines above them. */
export function holdsPartOf({ import_hashes }: Note, { hashes, ownHashes = [] }: Entry): boolean {
  return import_hashes.every((hash) => hashes.includes(hash)) && import_hashes.some((hash) => ownHashes.includes(hash))
}

/** A copy that excludes other paths is another rule. */
function copyKey(entry: Entry): string {
  return [sameness(textOfEntry(entry)), ...entry.scope.filter((glob) => glob.startsWith('!'))].join('\n')
}

/** Keeps marks such as ❌, and the symbols in code, which tell `==` from `===`. */
function sameness(text: string): string {
  return foldStatement(text) + marksIn(text).join('') + (text.match(/`[^`]*`/g) ?? []).join('')
}

/** Teams keep one copy of their rules for each client. */
function mergeCopies(copies: Entry[]): (Entry & { files: string[] })[] {
  const [first] = copies
  if (!first) return []
  const files = copies.filter(({ hashes }) => passageKey(hashes) === passageKey(first.hashes)).map(({ file }) => file)
  const scope = copies.some((copy) => copy.scope.length === 0) ? [] : unique(copies.flatMap((copy) => copy.scope))
  return [{ ...first, files: unique(files), scope }]
}
