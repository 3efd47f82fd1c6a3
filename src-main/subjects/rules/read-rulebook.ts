import { readdirSync } from 'node:fs'
import { PkError, toFailure } from '../../base/errors'
import { resolveInside } from '../../base/files/paths'
import { readProjectText } from '../../base/files/read'
import { unlessUnreadable } from '../../base/files/unreadable'
import { analyse } from '../../base/terms/terms'
import { shortHash } from '../../base/text/hash'
import { unique } from '../../base/text/order'
import { TRIGGERS_FOLDER } from '../../notes/layout'
import type { TermColumns } from '../../notes/terms/columns'
import { currentStamp, type Stamps } from '../../project/index/stamp'
import type { Project } from '../../project/project'
import type { PassageText } from '../instructions/passages'
import { readSources, type Source } from '../instructions/read-sources'
import { fingerprintOf, followPassages, wordingOf } from './follow'
import { globProblem } from './glob-problem'
import type { FileProblem, Passage, Rulebook } from './rulebook'
import { isCurated, isEnforced, noCuration, type Curation } from './triggers'
import { readTriggersFile, type TriggersEntry, type TriggersFile } from './triggers-file'

export interface FiledEntry extends TriggersEntry {
  source: string
  /** The triggers file, from the project root. */
  file: string
}

export interface RulebookReading {
  rulebook: Rulebook
  /** Every file that it depends on, stamped before it was read. */
  inputs: Stamps
  /** By their paths from the project root. One that could not be read has no entries, and a problem. */
  triggersFiles: Map<string, TriggersFile>
  /** By the passage's id. */
  entryOf: Map<string, FiledEntry>
  /** Entries whose passage was rewritten or removed, or is in a source that cannot be read now. */
  orphans: FiledEntry[]
}

type Place = Pick<Project, 'root' | 'vaultFolder'>

export function readRulebook(project: Place, listed: string[]): RulebookReading {
  const { sources, problems, inputs } = readSources(project.root, listed)
  const triggersFiles = readTriggersFiles(project, inputs)
  const entries = [...triggersFiles].flatMap(([file, { source, entries: own }]) =>
    own.map((entry): FiledEntry => ({ ...entry, source, file })),
  )
  const found = distinctPassages(sources)
  const paired = followPassages(found, oneForEachId(entries))

  const entryOf = new Map([...paired.values()].map((entry) => [entry.id, entry]))
  const passages = found.map((one): Passage => {
    const { source: _, ...passage } = one
    const { id, curation } = paired.get(one) ?? { id: one.id, curation: noCuration() }
    return { ...passage, id, curation, terms: termsOf(one, curation) }
  })
  const orphans = entries.filter(({ id }) => !entryOf.has(id))
  const unsound = new Set(problems.map(({ file }) => file))
  const rulebook: Rulebook = {
    sources: sources.map(({ path }) => path),
    passages,
    problems: [
      ...problems,
      ...[...triggersFiles].flatMap(([file, own]) => own.problems.map((problem) => ({ ...problem, file }))),
      ...[...entryOf.values()].flatMap(refusedGlobs),
      ...orphans.filter(({ curation, source }) => isEnforced(curation) && !unsound.has(source)).map(lostEnforcement),
    ],
  }
  return { rulebook, inputs, triggersFiles, entryOf, orphans }
}

function readTriggersFiles({ root, vaultFolder }: Place, inputs: Stamps): Map<string, TriggersFile> {
  const folder = `${vaultFolder}/${TRIGGERS_FOLDER}`
  inputs.push([folder, currentStamp(root, folder)])
  const files = new Map<string, TriggersFile>()
  const attempt = (path: string, read: () => void): void => {
    try {
      read()
    } catch (error) {
      const { message } = toFailure(error)
      const problem = { code: 'triggers-invalid', severity: 'error', line: 1, message } as const
      files.set(path, { source: '', entries: [], problems: [problem] })
    }
  }
  attempt(folder, () => {
    const place = resolveInside(root, folder)
    const names = unlessUnreadable(() => readdirSync(place)) ?? []
    for (const path of names
      .filter((name) => name.endsWith('.triggers'))
      .map((name) => `${folder}/${name}`)
      .sort()) {
      inputs.push([path, currentStamp(root, path)])
      attempt(path, () => {
        const text = readProjectText(root, path)
        if (text?.includes('\0')) throw new PkError('invalid-input', `${path} is not a text file.`)
        files.set(path, readTriggersFile(text ?? ''))
      })
    }
  })
  return files
}

/** After a merge, a passage that moved may stand in two files. The entry that says most is the one to keep. */
function oneForEachId(entries: FiledEntry[]): FiledEntry[] {
  const weight = ({ curation }: FiledEntry): number => Number(isCurated(curation)) + Number(isEnforced(curation))
  return [...Map.groupBy(entries, ({ id }) => id).values()].flatMap((same) =>
    same.sort((a, b) => weight(b) - weight(a)).slice(0, 1),
  )
}

type Found = Omit<Passage, 'curation' | 'terms'> & { source: string }

/** Passages with one wording, lead-in, section and scope are one rule. Copies differ in their files' titles. */
function distinctPassages(sources: Source[]): Found[] {
  const byId = new Map<string, Found>()
  for (const { path, scope, passages } of sources) {
    const titles = unique(passages.map(({ headings }) => headings[0]))
    const isTitled = titles.length === 1 && passages.some(({ headings }) => headings.length > 1)
    for (const { blockHashes, wording, ...passage } of passages) {
      const fingerprint = fingerprintOf(wording)
      const section = passage.headings.slice(isTitled || /\.md\b/.test(passage.headings[0] ?? '') ? 1 : 0)
      const id = `passage-${shortHash(JSON.stringify([wordingOf({ fingerprint }), passage.leadIn, section, scope]))}`
      const first = byId.get(id)
      if (first) first.copies.push({ path, line: passage.line, endLine: passage.endLine })
      else byId.set(id, { ...passage, id, source: path, scope, copies: [], fingerprint, blockHashes })
    }
  }
  return [...byId.values()]
}

function termsOf({ text, headings, leadIn }: PassageText, { keywords, requests }: Curation): TermColumns {
  return {
    title: analyse(headings.at(-1) ?? ''),
    body: analyse(`${leadIn}\n${text}`),
    keywords: analyse(keywords.join('\n')),
    asked: analyse(requests.join('\n')),
  }
}

function refusedGlobs({ file, line, curation }: FiledEntry): FileProblem[] {
  return curation.paths
    .flatMap((pattern) => globProblem(pattern) ?? [])
    .map((message) => ({ code: 'invalid-glob', severity: 'warning', file, line, message }))
}

function lostEnforcement({ file, line, source, opening }: FiledEntry): FileProblem {
  const message =
    `"${opening}" was rewritten or removed in ${source}, so it is no longer enforced. ` +
    'Give its new wording "strong" and "checks" with "pk curate", or delete these lines.'
  return { code: 'triggers-orphaned', severity: 'warning', file, line, message }
}
