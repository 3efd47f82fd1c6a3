import { PkError } from '../../base/errors'
import { maskedExcerpt } from '../../base/secrets/secrets'
import { oneLine, withoutMark } from '../../base/text/excerpt'
import { restoreLineEndings } from '../../base/text/line-endings'
import { TRIGGERS_FOLDER } from '../../notes/layout'
import type { Draft } from '../../project/changes/draft'
import type { Project } from '../../project/project'
import type { RulebookReading } from './read-rulebook'
import type { Passage } from './rulebook'
import { isCurated, isEnforced, type Curation } from './triggers'
import {
  MERGE_ATTRIBUTES,
  readTriggersFile,
  triggersFileName,
  writeTriggersFile,
  type TriggersEntry,
} from './triggers-file'

const OPENING_LENGTH = 48

/** The triggers file that holds a source's entries, or would. It may have been renamed by hand. */
export function triggersPathOf(project: Project, { triggersFiles }: RulebookReading, source: string): string {
  const [existing] = [...triggersFiles].find(([, file]) => file.source === source) ?? []
  return existing ?? project.inVault(`${TRIGGERS_FOLDER}/${triggersFileName(source)}`)
}

/** Throws unless the source's triggers can be written: rewriting a damaged file would lose its unreadable lines. */
export function requireSoundTriggers(project: Project, reading: RulebookReading, source: string): void {
  const file = triggersPathOf(project, reading, source)
  const [problem] = reading.triggersFiles.get(file)?.problems ?? []
  if (problem)
    throw new PkError('conflict', `${file} must be mended first. ${problem.message}`, { file, line: problem.line })
}

/**
 * Plans new curations, by passage id. Only the files of those passages are written, and the files that their entries
 * leave, so that other branches' work merges. There, entries take their passages' present wording.
 */
export async function planCurations(
  { project, draft }: { project: Project; draft: Draft },
  reading: RulebookReading,
  curations: Map<string, Curation>,
): Promise<void> {
  const { rulebook, entryOf, orphans } = reading
  const sources = new Set(rulebook.passages.filter(({ id }) => curations.has(id)).map(({ path }) => path))
  const moves = rulebook.passages.flatMap(({ id, path }) =>
    entryOf.has(id) ? [[entryOf.get(id)?.source ?? '', path]] : [],
  )
  for (const source of sources)
    for (const ends of moves) if (ends.includes(source)) ends.forEach((end) => end && sources.add(end))

  for (const source of sources) {
    requireSoundTriggers(project, reading, source)
    const path = triggersPathOf(project, reading, source)
    const isUnsound = rulebook.problems.some(({ file }) => file === source)
    const entries = []
    for (const passage of rulebook.passages.filter((one) => one.path === source)) {
      const { id, fingerprint, curation } = passage
      const unknown = entryOf.get(id)?.unknown ?? []
      entries.push({
        id,
        opening: await openingOf(passage),
        fingerprint,
        curation: curations.get(id) ?? curation,
        unknown,
      })
    }
    // What a person made strong is for a person to take out, and a source that cannot be read now may come back.
    entries.push(...orphans.filter(({ file, curation }) => file === path && (isUnsound || isEnforced(curation))))
    if (!entries.some(({ curation }) => isCurated(curation))) draft.remove(path)
    else draft.write(path, restoreLineEndings(draft.read(path) ?? '', writeTriggersFile(source, entries)))
  }
  const attributes = project.inVault(`${TRIGGERS_FOLDER}/.gitattributes`)
  if (sources.size > 0 && !draft.bytes(attributes)) draft.write(attributes, MERGE_ATTRIBUTES)
}

/** Changes some entries of a sound triggers file, and leaves the others, orphans too. */
export function planEntries(
  draft: Draft,
  file: string,
  source: string,
  change: (entries: TriggersEntry[]) => TriggersEntry[],
): void {
  const before = draft.read(file) ?? ''
  const written = readTriggersFile(before)
  const entries = change(written.entries)
  if (!entries.some(({ curation }) => isCurated(curation))) draft.remove(file)
  else draft.write(file, restoreLineEndings(before, writeTriggersFile(written.source || source, entries)))
}

export function openingOf({ text }: Pick<Passage, 'text'>): Promise<string> {
  return maskedExcerpt(oneLine(withoutMark(text)), OPENING_LENGTH)
}
