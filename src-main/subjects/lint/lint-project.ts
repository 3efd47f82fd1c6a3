import { readProjectText } from '../../base/files/read'
import { unlessUnreadable } from '../../base/files/unreadable'
import type { Problem } from '../../base/problem'
import { toLf } from '../../base/text/positions'
import { findConflicts } from '../../notes/conflict-markers'
import type { LintIssue } from '../../notes/issue'
import { LOCAL_FOLDER, PROFILE_FILE, SETTINGS_FILE } from '../../notes/layout'
import { withDefaults, type Note } from '../../notes/note'
import { compareNotes } from '../../notes/vault/note-groups'
import { isRetired } from '../../notes/vault/ranking'
import type { Listing } from '../../project/evidence/source-files'
import { isScanned } from '../../project/index/scan'
import type { Project } from '../../project/project'
import { isSource, listedSources, rulebookOf } from '../rules/rulebook'
import { schemaViolations } from '../schemas/violations'
import { checkNotes, withFix, type Reported } from './check-notes'
import { factsWith, savedFacts, withCandidates, withDrift, withStarters } from './facts'
import { memoryProblems, memoryTextProblems, sessionFileProblems } from './memory'
import { noteAt } from './names'
import { reportOf, type LintReport } from './report'
import type { LintFacts } from './rule'
import { lintSettings, type LintSettings } from './settings'

/** Answers from the index. The only notes that it reads are those for which it works out a fix. */
export async function lintProject(project: Project, now: Date): Promise<LintReport> {
  const settings = lintSettings(project)
  const saved = await withStarters(project, savedFacts(project, now, await listedSources(project)))
  const notes = saved.vault.notes().toSorted(compareNotes)
  const inFiles = [
    ...(await inProjectFiles(project, now)),
    ...(await rulebookOf(project)).problems.map(({ file, ...problem }) => inFile(file, problem)),
    ...(await inPassageChecks(project)),
    ...settings.problems.map((problem) => inFile(project.inVault(SETTINGS_FILE), problem)),
    ...missingProfile(project, saved),
  ]
  const facts = await withCandidates(project, await withDrift(project, saved, notes), notes, 'fresh')

  const texts = new Map<string, string | undefined>()
  const textOf = (file: string): string | undefined => {
    if (!texts.has(file))
      texts.set(
        file,
        unlessUnreadable(() => toLf(readProjectText(project.root, file) ?? '')),
      )
    return texts.get(file)
  }
  const reported = checkNotes(notes, facts, ({ code }) => settings.isOn(code))
  return reportOf(
    finish(
      [...reported, ...(await inSchemas(project, notes)), ...(await inChecks(project, notes, 'fresh')), ...inFiles],
      settings,
      textOf,
    ),
    facts,
  )
}

/** The issues that `lintProject` gives the memory folder, without checking any note. */
export async function lintMemory(project: Project, now: Date): Promise<LintIssue[]> {
  const inMemory = (await inProjectFiles(project, now)).filter(({ issue }) =>
    [project.layout.memory, LOCAL_FOLDER].includes(issue.file.split('/')[0] ?? ''),
  )
  return finish(inMemory, lintSettings(project), () => undefined)
}

/** The issues that `lintProject` would give this file once the text is saved. */
export async function lintText(project: Project, path: string, text: string, now: Date): Promise<LintIssue[]> {
  const { reported, settings } = await checkText(project, path, text, now)
  const lfText = toLf(text)
  return finish(reported, settings, () => lfText)
}

export async function checkText(
  project: Project,
  path: string,
  text: string,
  now: Date,
): Promise<{ reported: Reported[]; settings: LintSettings }> {
  if (!isScanned(project, path))
    return { reported: await inSource(project, path, text, now), settings: lintSettings(project) }
  const { contentOf } = await import('../../project/index/read-for-index')
  const { documents, problems } = await contentOf(project.layout, path, Buffer.from(text))
  const isSettings = path === project.inVault(SETTINGS_FILE)
  const settings = isSettings ? lintSettings(project, text) : lintSettings(project)
  const inMemory = await memoryTextProblems(project, path, text, now)
  const reported = [...problems, ...inMemory, ...(isSettings ? settings.problems : [])].map((problem) =>
    inFile(path, problem),
  )

  const [document] = documents
  if (document?.kind === 'note') {
    const note = withDefaults(document.data as Partial<Note>)
    if (!project.vault.admits(note)) return { reported: [], settings }
    const saved = await withStarters(project, savedFacts(project, now, await listedSources(project)))
    const unsaved = await withDrift(project, factsWith(saved, note), [note])
    const facts = await withCandidates(project, unsaved, [note], 'recent')
    reported.push(
      ...checkNotes([note], facts, ({ code }) => settings.isOn(code)),
      ...(await inSchemas(project, [note])).filter(({ issue }) => issue.file === path),
      ...(await inChecks(project, [note], 'recent')),
      ...(path === project.inVault(PROFILE_FILE) ? missingProfile(project, facts) : []),
    )
  }
  return { reported, settings }
}

function finish(
  reported: Reported[],
  settings: LintSettings,
  textOf: (file: string) => string | undefined,
): LintIssue[] {
  return reported.flatMap((one) => settings.apply(one.issue).map((issue) => withFix({ ...one, issue }, textOf)))
}

async function inSource(project: Project, path: string, text: string, now: Date): Promise<Reported[]> {
  if (!(await isSource(project, path))) return []
  const issues = await (await import('../sources/dead-paths')).deadPathsIn(project, path, text, now)
  return [
    ...findConflicts(text).map((problem) => inFile(path, problem)),
    ...issues.map(({ fix, ...issue }) => ({ issue, repair: fix && { ...fix, edits: () => fix.edits } })),
  ]
}

async function inProjectFiles(project: Project, now: Date): Promise<Reported[]> {
  const problems = [
    ...project.index.fileProblems(),
    ...(await memoryProblems(project, now)),
    ...sessionFileProblems(project, now),
  ]
  return problems.map(({ file, ...problem }) => inFile(file, problem))
}

async function inSchemas({ vault }: Project, notes: Note[]): Promise<Reported[]> {
  return (await schemaViolations(vault, notes)).map((issue) => ({ issue }))
}

/** Loads no parser and lists no file unless a note has checks. */
async function inChecks(project: Project, notes: Note[], listing: Listing): Promise<Reported[]> {
  const withChecks = notes.filter((note) => note.checks.length > 0 && !note.broken && !isRetired(note))
  if (withChecks.length === 0) return []
  const { lintChecks } = await import('../checks/lint')
  return (await lintChecks(project, withChecks, listing)).map((issue) => ({ issue }))
}

async function inPassageChecks(project: Project): Promise<Reported[]> {
  if (!(await rulebookOf(project)).passages.some(({ curation }) => curation.checks.length > 0)) return []
  const { lintPassageChecks } = await import('../checks/lint')
  return (await lintPassageChecks(project)).map((issue) => ({ issue }))
}

function inFile(file: string, problem: Problem): Reported {
  return { issue: { ...problem, file, node_id: null, node_type: null } }
}

function missingProfile(project: Project, facts: LintFacts): Reported[] {
  if (!project.layout.vault || facts.vault.profile?.source_path.toLowerCase() === PROFILE_FILE) return []
  const file = project.inVault(PROFILE_FILE)
  const written = noteAt(facts, file)
  if (written && (written.broken || written.type === 'project_profile')) return []
  const message = written
    ? `${PROFILE_FILE} must have "type: project_profile".`
    : `The vault has no ${PROFILE_FILE}. Restore it from git, or run "pk init".`
  return [inFile(file, { code: 'missing-profile', severity: 'error', message, line: written?.lines.type ?? 1 })]
}
