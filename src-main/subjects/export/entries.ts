import { withoutExclusions } from '../../base/globs'
import { findSecrets } from '../../base/secrets/secrets'
import { oneLine } from '../../base/text/excerpt'
import { paragraphs } from '../../base/text/words'
import type { Note } from '../../notes/note'
import { isAdvice } from '../../notes/terms/note-terms'
import { isVouchedFor } from '../../notes/vault/ranking'
import type { Vault } from '../../notes/vault/vault'
import type { Project } from '../../project/project'
import { noteContent } from '../bundle/note-content'
import { listedSources } from '../rules/rulebook'
import { sourceChangeFinder, sourceChangeMessage } from '../rules/source-changes'
import { starterTest } from '../init/starters'
import { exportedOption, exportVersion, type Section } from '../instructions/exported'
import { isStrong } from '../rules/rule'
import { portableGlobs } from './globs'
import { codeSpan, inert, quoted } from './inert'

/** A note as it is exported. */
export interface Entry extends Required<Section> {
  note: Note
  /** None means that it is always loaded. */
  globs: string[]
}

export interface Skipped {
  id: string
  reason: string
}

const TYPES: readonly Note['type'][] = ['rule', 'constraint', 'practice']

/** Strong rules come first, since a size limit cuts the end. */
export async function entriesOf(project: Project): Promise<{ entries: Entry[]; skipped: Skipped[] }> {
  const { vault } = project
  const isStarter = await starterTest(project)
  const sourceChange = sourceChangeFinder(project, await listedSources(project))
  const rank = (note: Note): number => (isStrong({ kind: 'note', note }) ? -1 : TYPES.indexOf(note.type))
  const approved = vault.nodes().filter((note) => TYPES.includes(note.type) && isAdvice(note) && isVouchedFor(note))

  const entries: Entry[] = []
  const skipped: Skipped[] = []
  for (const note of approved.sort((a, b) => rank(a) - rank(b))) {
    const text = textOf(vault, note)
    const change = sourceChange(note)
    const [secret] = await findSecrets(text)
    const skip = (reason: string): void => void skipped.push({ id: note.id, reason })
    if (secret) skip(`It holds what looks like a secret (${secret.kind}).`)
    else if (change) skip(sourceChangeMessage(change))
    else if (isStarter(note)) skip('It is a starter note that nobody has confirmed.')
    else entries.push({ note, text: inert(text), version: exportVersion(vault, note), globs: globsOf(note) })
  }
  return { entries, skipped }
}

/** A command is run with no file in hand, so a rule about one cannot wait for a path. */
function globsOf({ always, applies_when: when }: Note): string[] {
  return always || when.commands?.length ? [] : portableGlobs(when.path_prefixes)
}

function textOf(vault: Vault, note: Note): string {
  const { title, summary, full } = noteContent(note)
  const option = exportedOption(vault, note)
  // A practice's body weighs the options that were not chosen too.
  const body = note.type === 'practice' ? summary : full
  return paragraphs(
    `### ${oneLine(title)}`,
    [isStrong({ kind: 'note', note }) && 'This is a strong rule.', conditionsOf(note)].filter(Boolean).join(' '),
    body !== title && body && quoted(body),
    option && `Recommended: ${oneLine(option.title)}`,
    option && conditionsOf(option),
    option && option.summary.trim() && quoted(option.summary),
    `Note: ${codeSpan(note.path)}`,
  )
}

/** Where a note applies, in words: no client's front matter can say all of it. */
function conditionsOf({ always, applies_when: when, does_not_apply_when: unless }: Note): string {
  const say = (opening: string, items: readonly string[] = []): string[] =>
    items.length > 0 ? [`${opening} ${items.map(codeSpan).join(' or ')}`] : []
  const sentence = (opening: string, parts: string[]): string[] =>
    parts.length > 0 ? [`${opening} ${parts.join(', and ')}.`] : []
  const excluded = (patterns: string[]): string[] => patterns.flatMap((pattern) => /^!(.+)/.exec(pattern)?.[1] ?? [])
  const [paths, unlessPaths] = [when.path_prefixes, unless.path_prefixes]

  const places = [
    ...say('to files in', withoutExclusions(paths)).map((files) => (when.commands?.length ? files : `only ${files}`)),
    ...say('when running', when.commands),
  ]
  const exceptedPaths = [...say('in', withoutExclusions(unlessPaths)), ...say('outside', excluded(unlessPaths))]
  return [
    ...(always ? ['Applies to every task.'] : sentence('Applies', places)),
    ...sentence('It is about', [
      ...say('code that has', when.code),
      ...say('work of the kind', when.task_kinds),
      ...say('work with', when.technologies),
    ]),
    ...sentence('Does not apply', [
      ...say('to files in', excluded(paths)),
      ...(exceptedPaths.length > 0 ? [`to files ${exceptedPaths.join(' that are ')}`] : []),
      ...say('to work of the kind', unless.task_kinds),
      ...say('to work with', unless.technologies),
    ]),
  ].join(' ')
}
