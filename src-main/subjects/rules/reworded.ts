// Triggers follow a light rewording by themselves. An editor sees each step of a rewrite, and so can follow that too.
import { shortHash } from '../../base/text/hash'
import { remembered } from '../../notes/vault/note-groups'
import type { Draft } from '../../project/changes/draft'
import type { Project } from '../../project/project'
import { readPassages, type ReadPassage } from '../instructions/passages'
import { fingerprintOf, followPassages, sharedWords, wordingOf, type Anchor } from './follow'
import { readRulebook } from './read-rulebook'
import { listedSources, rulebookOf, type Passage } from './rulebook'
import { openingOf, planEntries, triggersPathOf } from './save-curation'
import { isCurated } from './triggers'

type Typed = ReadPassage & Anchor
type Saved = Anchor & { passage: Passage; line: number; emptiedAt?: number }

/** A passage of an edited text, and what it was when the file was last saved. */
export interface Edited {
  now: Typed
  was: Passage | undefined
}

/** Autosave may come between deleting a passage's words and typing the new ones. */
const RETYPING_MS = 30_000
/** The share of words in common that tells which half of a split passage is the passage. */
const RELATED = 0.3

/** By source: the curated passages that recent saves took out, at the lines where they would be now. */
const emptiedIn = remembered<Project, Map<string, Saved[]>>(() => new Map())

async function savedPassages(project: Project, source: string, now: Date): Promise<Saved[]> {
  const { passages } = await rulebookOf(project)
  const present = passages.flatMap((passage) =>
    [passage, ...passage.copies]
      .filter(({ path }) => path === source)
      .map(({ line }): Saved => ({ id: passage.id, source, fingerprint: passage.fingerprint, passage, line })),
  )
  const emptied = (emptiedIn(project).get(source) ?? []).filter(
    ({ id, emptiedAt = 0 }) => now.getTime() - emptiedAt < RETYPING_MS && !passages.some((one) => one.id === id),
  )
  return [...present, ...emptied].sort((a, b) => a.line - b.line)
}

/** The items that have no partner, under the nearest one before them that has. */
function gapsOf<T>(items: T[], anchorOf: (item: T) => Saved | undefined): Map<Saved | undefined, T[]> {
  const gaps = new Map<Saved | undefined, T[]>()
  let last: Saved | undefined
  for (const item of items) {
    const anchor = anchorOf(item)
    if (anchor) last = anchor
    else gaps.set(last, [...(gaps.get(last) ?? []), item])
  }
  return gaps
}

/** By their words, and then by their place: what stands between the same neighbours is the same passage. */
function pair(typed: Typed[], saved: Saved[]): Map<Typed, Saved> {
  const paired = followPassages(typed, saved)
  const found = new Set(paired.values())
  const lost = gapsOf(saved, (one) => (found.has(one) ? one : undefined))
  for (const [anchor, fresh] of gapsOf(typed, (one) => paired.get(one))) {
    const free = new Set(lost.get(anchor))
    const related = fresh
      .flatMap((one) => [...free].map((old) => ({ one, old, share: sharedWords(one, old) })))
      .filter(({ share }) => share >= RELATED)
      .sort((a, b) => b.share - a.share)
    for (const { one, old } of related) if (!paired.has(one) && free.delete(old)) paired.set(one, old)
    const [[one, ...others], [old]] = [fresh.filter((each) => !paired.has(each)), [...free]]
    if (one && old && others.length === 0 && free.size === 1) paired.set(one, old)
  }
  return paired
}

function typedPassages(source: string, text: string): Typed[] {
  return readPassages(source, text).map((one) => ({ ...one, id: '', source, fingerprint: fingerprintOf(one.wording) }))
}

/** The passages of a source's unsaved text. */
export async function editedPassages(project: Project, source: string, text: string, now: Date): Promise<Edited[]> {
  const typed = typedPassages(source, text)
  const paired = pair(typed, await savedPassages(project, source, now))
  return typed.map((one) => ({ now: one, was: paired.get(one)?.passage }))
}

/** Plans that the triggers of a source stay with its passages as `draft` has them. Call the answer once that is applied. */
export async function keepTriggers(
  { project, draft, now }: { project: Project; draft: Draft; now: Date },
  source: string,
): Promise<() => void> {
  const saved = await savedPassages(project, source, now)
  const curated = saved.filter(({ passage }) => isCurated(passage.curation))
  if (curated.length === 0) return () => undefined
  const paired = pair(typedPassages(source, draft.read(source) ?? ''), saved)
  const reworded = [...paired].filter(([one, old]) => curated.includes(old) && wordingOf(one) !== wordingOf(old))
  if (reworded.length > 0) await planRewordings({ project, draft }, source, reworded)

  const lineNow = new Map([...paired].map(([one, old]) => [old, one.line]))
  const emptied = curated
    .filter((old) => !lineNow.has(old))
    .map((old): Saved => {
      const before = saved.slice(0, saved.indexOf(old)).findLast((one) => lineNow.has(one))
      const line = ((before && lineNow.get(before)) ?? 0) + 0.5
      return { ...old, line, emptiedAt: old.emptiedAt ?? now.getTime() }
    })
  return () => void emptiedIn(project).set(source, emptied)
}

async function planRewordings(
  { project, draft }: { project: Project; draft: Draft },
  source: string,
  reworded: [Typed, Saved][],
): Promise<void> {
  const reading = readRulebook(project, await listedSources(project))
  for (const [one, { id, passage }] of reworded) {
    const entry = reading.entryOf.get(id) ?? reading.orphans.find((orphan) => orphan.id === id)
    // Its other copies keep the old words, and the old entry with them.
    const isCopy = passage.copies.length > 0
    const file = isCopy ? triggersPathOf(project, reading, source) : entry?.file
    // A damaged triggers file is reported by lint, and must not stop the save.
    if (!entry || !file || reading.triggersFiles.get(file)?.problems.length) continue
    const changed = { ...entry, fingerprint: one.fingerprint, opening: await openingOf(one) }
    const copy = { ...changed, id: `passage-${shortHash(JSON.stringify([id, source, one.fingerprint]))}` }
    planEntries(draft, file, source, (entries) =>
      isCopy ? [...entries, copy] : entries.map((other) => (other.id === id ? changed : other)),
    )
  }
}
