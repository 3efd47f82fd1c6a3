import { evidencePaths } from '../evidence/evidence'
import { isAbsolutePath } from '../evidence/policy'
import type { NoteType } from '../notes/layout'
import { bodyHeadings, findSection, percentDecode } from '../notes/markdown'
import type { Note } from '../notes/note'
import { idsIn, type RelationField } from '../notes/references'
import { applySplices, LINE_BREAK, lineEndingOf } from '../text/positions'

const GROUPS: Partial<Record<NoteType, Record<string, RelationField>>> = {
  practice: { Options: 'option_ids', Rules: 'rules', Contexts: 'contexts', Constraints: 'constraints' },
  option: { Practice: 'practice', Alternatives: 'alternatives', Constraints: 'constraints' },
  rule: { 'Applies To': 'applies_to' },
  project_profile: { 'Adopted Rules': 'adopted_rules', 'Preferred Options': 'preferred_options' },
}
const EVIDENCE = 'Evidence'
const NOTE_ITEM = /^\s+- \[\[[^[\]|#]+\]\]$/
const FILE_ITEM = /^\s+- \[(.*?)\]\((?:\.\.\/)+(.*)\)$/

/** A link to evidence is labelled with its own path. Any other label is a person's. */
function isGeneratedItem(line: string): boolean {
  const [, label, address = ''] = FILE_ITEM.exec(line) ?? []
  if (label === undefined) return NOTE_ITEM.test(line)
  const path = label.replace(/\\([[\]])/g, '$1').replace(/^(?:\.\.\/)+/, '')
  return path === address || path === percentDecode(address)
}

function evidenceLink(note: Note, path: string): string {
  const toRoot = '../'.repeat(note.path.split('/').length - 1)
  const address = encodeURI(path.toWellFormed()).replace(/[()#?]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`)
  return `[${path.replace(/[[\]]/g, '\\$&')}](${toRoot}${address})`
}

/** The note's relations as wiki links, which is how Obsidian's graph sees them. */
export function linkLines(note: Note, withEvidence = true): string[] {
  const groups = Object.entries(GROUPS[note.type] ?? {}).map(([label, field]): [string, string[]] => [
    label,
    idsIn(note, field).map((id) => `[[${id}]]`),
  ])
  const cited = withEvidence ? evidencePaths(note.source_evidence).filter((path) => !isAbsolutePath(path)) : []
  groups.push([EVIDENCE, cited.map((path) => evidenceLink(note, path))])
  return groups.flatMap(([label, items]) => (items.length ? [`- ${label}`, ...items.map((item) => `  - ${item}`)] : []))
}

/**
 * Brings an existing Links section in line with `note`, which is `text` as read.
 * A section in which a person wrote anything of their own is left alone.
 */
export function withCurrentLinks(text: string, note: Note): string {
  const section = findSection(text, 'Links', bodyHeadings(text))
  if (!section) return text
  const written = text.slice(section.start, section.end)
  const lines = written.trim().split(LINE_BREAK).filter(Boolean)
  const labels = [...Object.keys(GROUPS[note.type] ?? {}), EVIDENCE].map((label) => `- ${label}`)
  if (lines.length === 0 || !lines.every((line) => labels.includes(line) || isGeneratedItem(line))) return text

  const start = section.end - written.trimStart().length
  const insert = linkLines(note, lines.includes(`- ${EVIDENCE}`)).join(lineEndingOf(text))
  return applySplices(text, [{ start, end: start + written.trim().length, insert }])
}
