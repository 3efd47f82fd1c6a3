import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { unlessRefused } from '../../base/errors'
import type { Problem } from '../../base/problem'
import { isSameValue } from '../../base/text/same-value'
import type { TermColumns } from '../../notes/terms/columns'
import { remembered } from '../../notes/vault/note-groups'
import { JsonCache } from '../../project/index/json-cache'
import { areUnchanged, type Stamps } from '../../project/index/stamp'
import type { Project } from '../../project/project'
import { vaultSettings } from '../../project/vault-settings'
import type { PassagePlace, PassageText } from '../instructions/passages'
import { SourceList } from '../instructions/source-list'
import type { Curation } from './triggers'

export interface Passage extends PassageText {
  /** Made from its wording, and kept through a light rewording once it has been curated. */
  id: string
  /** The folders and globs that its source is about, with any `!` exclusions. Empty for the whole project. */
  scope: string[]
  /** Other places where it stands word for word, as when a team keeps one file for each client. */
  copies: PassagePlace[]
  curation: Curation
  fingerprint: string
  /** Of its blocks, as an imported note's `import_hashes` name them. */
  blockHashes: string[]
  terms: TermColumns
}

export type FileProblem = Problem & { file: string }

/** A project's sources as passages, each with its triggers. */
export interface Rulebook {
  /** Those that could be read. */
  sources: string[]
  /** In the order of their sources, and within one as written. */
  passages: Passage[]
  /** In sources and triggers files. Whatever they do not touch still answers. */
  problems: FileProblem[]
}

interface Kept {
  listed: string[]
  inputs: Stamps
  rulebook: Rulebook
}

export const NO_RULEBOOK: Rulebook = { sources: [], passages: [], problems: [] }

const keptFor = remembered(({ root }: Project) => ({
  list: new SourceList(root),
  cache: new JsonCache<Kept>(root, 'rulebook'),
  vouched: undefined as string[] | undefined,
  inputs: [] as Stamps,
  seen: new Set<string>(),
}))

/** The files that are the project's sources, before any is read. Malformed settings add none, and lint reports them. */
export function listedSources(project: Project): Promise<string[]> {
  const { list, vouched } = keptFor(project)
  return vouched ? Promise.resolve(vouched) : list.current(patternsOf(project))
}

function patternsOf(project: Project): string[] {
  return unlessRefused(() => vaultSettings(project))?.sources ?? []
}

/** For a short-lived caller that knows the sources, and would not have every folder looked at again. */
export function vouchForSources(project: Project, listed: string[]): void {
  keptFor(project).vouched = listed
}

/** What the rulebook that `rulebookOf` last gave was made from. */
export interface RulebookOrigin extends Omit<Kept, 'rulebook'> {
  patterns: string[]
  folderCount: number
}

export function originOfRulebook(project: Project): RulebookOrigin {
  const { list, cache } = keptFor(project)
  const { listed = [], inputs = [] } = (project.layout.vault ? cache.read() : undefined) ?? {}
  return { listed, inputs, patterns: patternsOf(project), folderCount: list.folderCount }
}

/**
 * As fresh as the files, and the same object for as long as they are unchanged. Passages stay out of the SQLite index,
 * because which triggers belong to one depends on every source and triggers file. Empty without a vault.
 */
export async function rulebookOf(project: Project): Promise<Rulebook> {
  return project.layout.vault ? rulebookWithOrWithoutVault(project) : NO_RULEBOOK
}

/** Also for a folder that is not set up, to show what it holds. */
export async function rulebookWithOrWithoutVault(project: Project): Promise<Rulebook> {
  const listed = await listedSources(project)
  const own = keptFor(project)
  let kept = own.cache.read()
  if (!kept || !isSameValue(kept.listed, listed) || !areUnchanged(project.root, kept.inputs)) {
    const { inputs, rulebook } = (await import('./read-rulebook')).readRulebook(project, listed)
    own.cache.write((kept = { listed, inputs, rulebook }))
  }
  own.inputs = kept.inputs
  for (const source of kept.rulebook.sources) own.seen.add(source)
  return kept.rulebook
}

/** The files that the rulebook was last made from in this process. Reads nothing. */
export function inputsOfRulebook(project: Project): Stamps {
  return keptFor(project).inputs
}

/** Also true of one that has gone since this process read it, so that an editor can put it back. */
export async function isSource(project: Project, path: string): Promise<boolean> {
  const { sources } = await rulebookOf(project)
  return sources.includes(path) || (keptFor(project).seen.has(path) && !existsSync(join(project.root, path)))
}

/** `path:line`, as a passage is cited. */
export function placeOf({ path, line }: PassagePlace): string {
  return `${path}:${line}`
}

/** The passage that has this line, in its own file or in a copy. */
export function passageAt({ passages }: Rulebook, path: string, line: number): Passage | undefined {
  const holds = (place: PassagePlace): boolean => place.path === path && place.line <= line && line <= place.endLine
  return passages.find((passage) => holds(passage) || passage.copies.some(holds))
}

/** By its id, or by `path:line`. */
export function passageNamed(rulebook: Rulebook, name: string): Passage | undefined {
  const [, path, line] = /^(?:\.\/)?(.+):(\d+)(?:-\d+)?$/.exec(name) ?? []
  return path ? passageAt(rulebook, path, Number(line)) : rulebook.passages.find(({ id }) => id === name)
}
