import { posix } from 'node:path'
import { fixedPart } from '../../base/fixed-part'
import { isSameValue } from '../../base/text/same-value'
import { toLf } from '../../base/text/positions'
import type { LintIssue } from '../../notes/issue'
import { remembered } from '../../notes/vault/note-groups'
import { sourceFiles } from '../../project/evidence/source-files'
import type { Project } from '../../project/project'
import type { Context } from '../define'
import { folderOf, scopeOf } from '../instructions/files'
import { readIfPossible } from '../instructions/loaded-files'
import { StalePaths, type StalePath } from '../instructions/stale-paths'
import { describeStale } from '../instructions/text'
import { pathFollower } from '../rules/moved-paths'
import { editedPassages } from '../rules/reworded'
import { rulebookWithOrWithoutVault, type Passage } from '../rules/rulebook'

const keptFor = remembered<Project, { files?: string[]; finder?: StalePaths }>(() => ({}))

/** Asking git what has left takes seconds, so its answers stand until a file comes or goes. */
async function finderOf(project: Project): Promise<StalePaths> {
  const files = await sourceFiles(project, 'recent')
  const kept = keptFor(project)
  if (!kept.finder || (files !== kept.files && !isSameValue(files, kept.files)))
    kept.finder = new StalePaths(project.root, files)
  kept.files = files
  return kept.finder
}

export async function sourceProblems({ project }: Context): Promise<{ issues: LintIssue[] }> {
  const { sources, passages } = await rulebookWithOrWithoutVault(project)
  const issues: LintIssue[] = []
  for (const file of sources) issues.push(...(await inText(project, file, readIfPossible(project.root, file) ?? '')))
  return { issues: [...issues, ...(await inTriggers(project, passages))] }
}

/** What `sourceProblems` would say of this source once the text is saved. */
export async function deadPathsIn(project: Project, file: string, text: string, now: Date): Promise<LintIssue[]> {
  const passages = (await editedPassages(project, file, text, now)).flatMap(({ now: { line }, was }) =>
    was?.path === file ? { ...was, line } : [],
  )
  return [...(await inText(project, file, text)), ...(await inTriggers(project, passages))]
}

async function inText(project: Project, file: string, text: string): Promise<LintIssue[]> {
  const lines = toLf(text).split('\n')
  return (await (await finderOf(project)).in(file, text)).map((stale): LintIssue => {
    const { line, path, state } = stale
    const message = describeStale(stale)
    const issue = { code: `instruction-path-${state}`, message, file, line, node_id: null, node_type: null }
    const written = lines[line - 1] ?? ''
    const starts = placesOf(path, written)
    const [start] = starts
    if (start === undefined) return { ...issue, severity: 'warning' }
    const insert = replacementOf(stale, written.includes(`](${path}`) || written.includes(`@${path}`))
    const edits = starts.map((at) => ({
      from: { line, column: at + 1 },
      to: { line, column: at + path.length + 1 },
      insert: insert ?? '',
    }))
    const fix = insert ? { title: `Change to ${insert}`, edits, suggestion: true } : undefined
    return { ...issue, severity: 'warning', column: start + 1, endColumn: start + path.length + 1, fix }
  })
}

/** Where a line has this path, and not a longer one that holds it. */
function placesOf(path: string, line: string): number[] {
  const places: number[] = []
  for (let at = line.indexOf(path); at >= 0; at = line.indexOf(path, at + path.length)) {
    const goesOn = /^\.?[\w/-]/.test(line.slice(at + path.length))
    if (!goesOn && !/[\w./-]/.test(line[at - 1] ?? '')) places.push(at)
  }
  return places
}

/** The only place that it may have gone, written from where the old path started. */
function replacementOf({ file, path, suggestions }: StalePath, isLink: boolean): string | undefined {
  const [to, ...others] = suggestions
  if (!to || others.length > 0 || /\s/.test(to)) return undefined
  const end = path.endsWith('/') ? '/' : ''
  if (path.startsWith('/')) return `/${to}${end}`
  const isRelative = isLink || path.startsWith('../')
  const own = to.startsWith(`${scopeOf(file)}/`) && !path.startsWith(`${scopeOf(file)}/`)
  const way = posix.relative(`/${isRelative ? folderOf(file) : own ? scopeOf(file) : ''}`, `/${to}`)
  return `${path.startsWith('./') && !way.startsWith('../') ? './' : ''}${way}${end}`
}

/** Only a path whose folder is gone. A pattern that matches no file yet may be meant for files to come. */
async function inTriggers(project: Project, passages: Passage[]): Promise<LintIssue[]> {
  if (!passages.some(({ curation }) => curation.paths.length > 0)) return []
  const finder = await finderOf(project)
  const dead = passages.flatMap((passage) =>
    passage.curation.paths
      .filter((pattern) => !pattern.startsWith('!') && finder.lacks(fixedPart(pattern)))
      .map((pattern) => ({ passage, pattern })),
  )
  const follow = await pathFollower(
    project.root,
    dead.map(({ pattern }) => pattern),
  )
  return dead.map(({ passage: { id, path: file, line, curation }, pattern }): LintIssue => {
    const [, to] = follow([pattern])
    const place = { severity: 'warning', file, line, node_id: id, node_type: 'rule' } as const
    if (!to) return { ...place, code: 'trigger-path-missing', message: `The trigger path ${pattern} names no file.` }
    const { always, code, commands, keywords, requests } = curation
    const paths = curation.paths.map((one) => (one === pattern ? to : one))
    return {
      ...place,
      code: 'trigger-path-moved',
      message: `The trigger path ${pattern} moved to ${to}.`,
      curate_entry: { id, always, paths, code, commands, keywords, requests },
    }
  })
}
