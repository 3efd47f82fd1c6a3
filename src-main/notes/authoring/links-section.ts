import { isAbsolutePath } from '../../base/relative-paths'
import { applySplices, LINE_BREAK, lineEndingOf } from '../../base/text/positions'
import { isSameValue } from '../../base/text/same-value'
import { evidencePaths } from '../evidence/evidence'
import { bareId } from '../ids'
import type { NoteType } from '../layout'
import { percentDecode } from '../../base/text/percent-decode'
import { bodyHeadings, findSection } from '../markdown'
import type { Note } from '../note'
import { idsIn, type RelationField } from '../references'
import { asWikiLink } from '../wiki-links'

const GROUPS: Partial<Record<NoteType, Record<string, RelationField>>> = {
  practice: { Options: 'option_ids', Rules: 'rules', Contexts: 'contexts', Constraints: 'constraints' },
  option: { Practice: 'practice', Alternatives: 'alternatives', Constraints: 'constraints' },
  rule: { 'Applies To': 'applies_to' },
  project_profile: { 'Adopted Rules': 'adopted_rules', 'Preferred Options': 'preferred_options' },
}
const EVIDENCE = 'Evidence'
const NESTED_ITEM = /^\s+- (.*)$/
const FILE_LINK = /^\[(.*?)\]\((?:\.\.\/)+(.*)$/

/** llm-wiki-for-code writes this in place of a link to an evidence record. */
const MISWRITTEN = '[object Object]'

/** Under each label, the lines by the id or path that they lead to. */
type Groups = Map<string, Map<string, string>>

/** Undefined unless the line has the form that we write. A link to evidence is labelled with its own path. */
function targetOf(line: string): string | undefined {
  const item = NESTED_ITEM.exec(line)?.[1] ?? ''
  const link = asWikiLink(item)
  if (link) return link.heading === undefined && !item.includes('|') ? bareId(item) : undefined
  const [, label, address = ''] = (item.endsWith(')') ? FILE_LINK.exec(item.slice(0, -1)) : null) ?? []
  if (label === undefined) return undefined
  const path = label.replace(/\\([[\]])/g, '$1')
  return [address, percentDecode(address)].includes(path.replace(/^(?:\.\.\/)+/, '')) ? path : undefined
}

function evidenceLink(note: Note, path: string): string {
  const toRoot = '../'.repeat(note.path.split('/').length - 1)
  const address = encodeURI(path.toWellFormed()).replace(/[()#?]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`)
  return `[${path.replace(/[[\]]/g, '\\$&')}](${toRoot}${address})`
}

function groupsOf(note: Note): Groups {
  const relations = Object.entries(GROUPS[note.type] ?? {}).map(([label, field]): [string, Map<string, string>] => [
    label,
    new Map(idsIn(note, field).map((id) => [id, `  - [[${id}]]`])),
  ])
  const cited = evidencePaths(note.source_evidence).filter((path) => !isAbsolutePath(path))
  return new Map([...relations, [EVIDENCE, new Map(cited.map((path) => [path, `  - ${evidenceLink(note, path)}`]))]])
}

function linesOf(groups: Groups): string[] {
  return [...groups].flatMap(([label, items]) => (items.size ? [`- ${label}`, ...items.values()] : []))
}

function contentOf(groups: Groups): string[] {
  return [...groups].flatMap(([label, items]) => [...items.values()].map((line) => label + line.trim())).sort()
}

/** Undefined when a line is neither one of the labels nor a bare link under one. */
function readGroups(written: string, labels: string[]): Groups | undefined {
  const groups: Groups = new Map()
  let items: Map<string, string> | undefined
  for (const line of written.split(LINE_BREAK).filter(Boolean)) {
    const label = labels.find((known) => line === `- ${known}`)
    const target = targetOf(line)
    if (label) groups.set(label, (items = groups.get(label) ?? new Map<string, string>()))
    else if (items && target !== undefined) items.set(target, line)
    else return undefined
  }
  return groups.size ? groups : undefined
}

/** The note's relations as wiki links, which is how Obsidian's graph sees them. */
export function linkLines(note: Note): string[] {
  return linesOf(groupsOf(note))
}

/** Whether the Links section lists something that the front matter does not: a person's link, or an outdated one. */
export function hasExtraLinks(note: Note): boolean {
  const section = findSection(note.body, 'Links')
  if (!section) return false
  const wanted = groupsOf(note)
  const listed = readGroups(note.body.slice(section.start, section.end).trim(), [...wanted.keys()]) ?? []
  return [...listed].some(([label, items]) => [...items.keys()].some((target) => !wanted.get(label)?.has(target)))
}

/**
 * Brings an existing Links section in line with `note`, which is `text` as read. A link goes only if the front matter
 * of an `earlier` version accounts for it; any other is a person's. A section with words of their own is left alone.
 */
export function withCurrentLinks(text: string, note: Note, earlier: Note[]): string {
  const section = findSection(text, 'Links', bodyHeadings(text))
  if (!section) return text
  const written = text.slice(section.start, section.end)
  const wanted = groupsOf(note)
  const listed = readGroups(written.trim(), [...wanted.keys()])
  if (!listed) return text

  if (!listed.has(EVIDENCE)) wanted.delete(EVIDENCE)
  const former = earlier.map(groupsOf)
  for (const [label, items] of wanted) {
    for (const [target, line] of listed.get(label) ?? []) {
      const isOutdated = target === MISWRITTEN || former.some((groups) => groups.get(label)?.has(target))
      // The way to a file changes with the note's folder. A link to a note stays as it is spelled.
      if (items.has(target) ? label !== EVIDENCE : !isOutdated) items.set(target, line)
    }
  }
  // Order and blank lines are no reason to rewrite it.
  if (isSameValue(contentOf(wanted), contentOf(listed))) return text

  const start = section.end - written.trimStart().length
  const insert = linesOf(wanted).join(lineEndingOf(text))
  return applySplices(text, [{ start, end: start + written.trim().length, insert }])
}
