import { shortHash } from '../../base/text/hash'
import { unique } from '../../base/text/order'
import { slugOf } from '../../notes/ids'
import type { Note } from '../../notes/note'
import { foldStatement } from '../../notes/vault/duplicates'
import type { Project } from '../../project/project'
import { importedNotes, passageKey, rewordingOf } from './changed-notes'
import { withoutLocalLinks } from './cited-paths'
import { textOfEntry, type Entry } from './entry'
import { sourceChangeFinder } from './source-changes'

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
  const merged = [
    ...Map.groupBy(entries, (entry) => (entry.record ? entry.file : sameness(textOfEntry(entry)))).values(),
  ].flatMap(mergeCopies)
  const sharing = Map.groupBy(merged, ({ hashes }) => passageKey(hashes))

  const candidates = merged.map((entry): Candidate => {
    const key = passageKey(entry.hashes)
    const fromPassage = byPassage.get(key) ?? []
    // One paragraph may hold several rules, of which some were picked.
    const own =
      sharing.get(key)?.length === 1
        ? fromPassage[0]
        : fromPassage.find((note) => rewordingOf(note, sharing.get(key) ?? []) === entry)
    const alike = entry.record ? undefined : bySummary.get(sameness(withoutLocalLinks(entry.summary, entry.file)))
    const note = own ?? alike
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
  return candidates.map((one) => ({ ...one, id: one.id || newId(one.type, one.title, textOfEntry(one)) }))
}

/** Keeps the symbols in code, which tell `==` from `===`. */
function sameness(text: string): string {
  return foldStatement(text) + (text.match(/`[^`]*`/g) ?? []).join('')
}

/** Teams keep one copy of their rules for each client. */
function mergeCopies(copies: Entry[]): (Entry & { files: string[] })[] {
  const [first] = copies
  if (!first) return []
  const files = copies.filter(({ hashes }) => passageKey(hashes) === passageKey(first.hashes)).map(({ file }) => file)
  const scope = copies.some((copy) => copy.scope.length === 0) ? [] : unique(copies.flatMap((copy) => copy.scope))
  return [{ ...first, files: unique(files), scope }]
}
