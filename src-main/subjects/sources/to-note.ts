import { PkError } from '../../base/errors'
import { isSameValue } from '../../base/text/same-value'
import { paragraphs } from '../../base/text/words'
import { withLinksMoved } from '../../notes/authoring/moved-links'
import { notePath } from '../../notes/layout'
import type { Draft } from '../../project/changes/draft'
import { evidenceExists } from '../../project/evidence/exists'
import type { Planned, WriteContext } from '../define'
import { titleOf } from '../import/prose'
import { readPassages, type PassagePlace } from '../instructions/passages'
import { planRuleNote, type NewRule } from '../remember/rule-note'
import { isNegated } from '../remember/statement'
import { importedFrom } from '../rules/imported'
import { readRulebook } from '../rules/read-rulebook'
import { listedSources, passageAt, type Passage } from '../rules/rulebook'
import { planEntries, requireSoundTriggers } from '../rules/save-curation'
import { isCurated } from '../rules/triggers'
import { withinScope } from './within-scope'

const LIST_MARK = /^\s*(?:[-+*]|\d+[.)])\s+/
/** A longer one would leave a title no room for the rule. */
const SHORT_LEAD_IN = 40

/** The passage leaves its source and its copies: a client that loads the file would else tell it a second time. */
export async function passageToNote(
  context: WriteContext,
  { path, line, text }: { path: string; line: number; text: string },
): Promise<Planned<{ id: string; path: string }>> {
  const { project, draft } = context
  const reading = readRulebook(project, await listedSources(project))
  const passage = passageAt(reading.rulebook, path, line)
  if (!passage || !readPassages(path, draft.read(path) ?? '').some((one) => one.line === line && one.text === text))
    throw new PkError('stale', `That passage of ${path} has changed. Try again.`, { file: path, line })
  const [imported] = importedFrom(project, reading.rulebook)(passage).notes
  if (imported) throw new PkError('conflict', `That passage was imported as "${imported.id}".`, { file: path, line })

  for (const place of [passage, ...passage.copies].toSorted((a, b) => b.line - a.line)) takeOut(draft, place)
  const entry = reading.entryOf.get(passage.id)
  if (entry) {
    requireSoundTriggers(project, reading, entry.source)
    planEntries(draft, entry.file, entry.source, (entries) => entries.filter(({ id }) => id !== passage.id))
  }
  const inVault = project.inVault(notePath('rule', 'rule', 'stable'))
  const definitions = definitionsFor(passage.text, draft.read(passage.path) ?? '')
  const rule = ruleOf(passage, (words) =>
    withLinksMoved(paragraphs(words, definitions), passage.path, inVault, (to) => evidenceExists(project, to)),
  )
  const note = await planRuleNote(context, rule, [])
  return { result: { id: note.id, path: note.path }, change: draft.finish(`Make ${note.id} of a passage of ${path}`) }
}

/** What `[plan][p]` and `[^1]` in a passage refer to. The source keeps them, for its other passages. */
function definitionsFor(text: string, source: string): string {
  return [...source.matchAll(/^ {0,3}(\[[^\]\r\n]+\]):.*/gm)]
    .filter(([, label = '']) => text.toLowerCase().includes(label.toLowerCase()))
    .map(([definition]) => definition)
    .join('\n')
}

/** Refuses if the rest would read differently, as the items under "Never:" would without that line. */
function takeOut(draft: Draft, { path, line, endLine }: PassagePlace): void {
  const before = draft.read(path) ?? ''
  const lines = before.split(/(?<=\n|\r(?!\n))/)
  const isBlank = (n: number): boolean => lines[n - 1]?.trim() === ''
  const first = endLine === lines.length && isBlank(line - 1) ? line - 1 : line
  const last = isBlank(endLine + 1) && (line === 1 || isBlank(line - 1)) ? endLine + 1 : endLine
  const after = lines.toSpliced(first - 1, last - first + 1).join('')
  const said = (source: string, except?: number): unknown =>
    readPassages(path, source)
      .filter((one) => one.line !== except)
      .map(({ text, headings, leadIn }) => [text, headings, leadIn])
  if (!isSameValue(said(before, line), said(after))) {
    const message = `The passages next to this one in ${path} would read differently without it, so it stays.`
    throw new PkError('refused', message, { file: path, line })
  }
  draft.write(path, after)
}

/** The headings and lead-in stay in front of the words, which may say the opposite without them. */
function ruleOf(passage: Passage, withLinks: (words: string) => string): NewRule {
  const { id, path, text, headings, leadIn, scope, curation } = passage
  const mark = LIST_MARK.exec(text)?.[0] ?? ''
  const flush = text.slice(mark.length).replace(new RegExp(`^ {0,${mark.length}}`, 'gm'), '')
  const sections = headings.filter((heading) => !/\.mdc?\b/.test(heading))
  const opening = (names: string[], lead: string): string =>
    `${names.join(' › ').replace(/(?<=[^:：])$/, ':')} ${lead}`.trim()
  const leadOfTitle = leadIn.length <= SHORT_LEAD_IN || isNegated(leadIn) ? leadIn : ''
  const words = withLinks(`${opening(sections, leadIn)}\n\n${flush}`.trim())
  // Paths with no code or requests fire by themselves, which a scope never did. But for a passage that nobody
  // has curated, the scope is all that says when it matters.
  const hasNothingToLimit = curation.paths.length + curation.code.length + curation.requests.length === 0
  const paths = hasNothingToLimit && !curation.always && isCurated(curation) ? [] : withinScope(curation.paths, scope)
  const hasCommands = curation.commands.length > 0 || curation.checks.some(({ command }) => command)
  // Without a scope of its own, a note's commands are enforced only near its paths.
  const commandScope = !hasCommands ? [] : scope.length === 0 && paths.length > 0 ? ['**'] : scope
  return {
    text: words,
    why: undefined,
    strong: curation.strong,
    triggers: { ...curation, paths },
    checks: curation.checks.map((check) =>
      scope.length > 0 && !check.command ? { ...check, paths: withinScope(check.paths ?? [], scope) } : check,
    ),
    examples: { bad: [], good: [] },
    moved: { id, path, title: titleOf(`${opening(sections.slice(-1), leadOfTitle)} ${flush}`), commandScope },
  }
}
