import { collapsePath } from '../../../base/relative-paths'
import { nearest } from '../../../base/text/nearest'
import { wayBetween } from '../../../notes/authoring/moved-links'
import { evidencePaths } from '../../../notes/evidence/evidence'
import type { Note, NoteLink } from '../../../notes/note'
import { linkName } from '../../../notes/references'
import { fold } from '../../../notes/vault/duplicates'
import { remembered } from '../../../notes/vault/note-groups'
import { nearestNode, noteAt, onlyOne, renamedTo, withFileName, withIdInAnyCase, withTitleOrAlias } from '../names'
import { removingLink } from '../removals'
import type { Finding, LintFacts, LintRule, Repair } from '../rule'

/** Git usually ignores these, so a fresh clone has the links and not yet the pages. */
const GENERATED_PAGE = /^(?:index|log|_views\/\w+)(?:\.md)?$/
/** Obsidian finds these by name anywhere in the vault. */
const ATTACHMENT = /\.(?:png|jpe?g|gif|svg|webp|avif|bmp|pdf|mp[34]|webm|wav|canvas|base|excalidraw)$/i

const folderOf = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1)
const placeOf = ({ line, column, endColumn }: NoteLink): Omit<Finding, 'message'> => ({ line, column, endColumn })

/** Undefined when the link leaves the project. */
function pathOf(note: Note, { target }: NoteLink): string | undefined {
  return target.startsWith('//')
    ? undefined
    : collapsePath(target.startsWith('/') ? target : folderOf(note.path) + target)
}

function linkedNote(note: Note, link: NoteLink, facts: LintFacts): Note | undefined {
  if (link.target === '') return note
  if (link.kind === 'markdown') return noteAt(facts, pathOf(note, link) ?? '')
  const name = linkName(link)
  return facts.vault.note(name) ?? withFileName(facts, name)[0] ?? withIdInAnyCase(facts, name)[0]
}

function isOtherFile(note: Note, { target }: NoteLink, facts: LintFacts): boolean {
  const folders = [folderOf(note.path), `${facts.layout.vault ?? ''}/`, `${facts.layout.memory ?? '.'}/`, '']
  return (
    GENERATED_PAGE.test(target) ||
    ATTACHMENT.test(target) ||
    folders.some(
      (folder) => facts.exists(`${folder}${target}.md`) || (/\.\w+$/.test(target) && facts.exists(folder + target)),
    )
  )
}

function retargeting({ line, column, endColumn }: NoteLink, insert: string, suggestion = false): Repair {
  const edit = { from: { line, column }, to: { line, column: endColumn }, insert }
  return { title: `Link to ${insert}`, suggestion, edits: () => [edit] }
}

export const brokenWikiLink: LintRule = {
  code: 'wiki-broken-node-link',
  severity: 'warning',
  on: 'every-note',
  repairs: true,
  check: (note, facts) =>
    note.links.flatMap((link) => {
      if (link.kind !== 'wiki' || linkedNote(note, link, facts) || isOtherFile(note, link, facts)) return []
      const renamed = renamedTo(facts, linkName(link))
      if (renamed && note.type === 'session') return []
      const meant = renamed ?? onlyOne(withTitleOrAlias(facts, link.target)) ?? nearestNode(facts, note, linkName(link))
      const message = `No note is named "${link.target}".${meant ? ` Did you mean "${meant.id}"?` : ''}`
      const repair = meant && retargeting(link, meant.id, !renamed)
      return [{ ...placeOf(link), message, linked_node_id: link.target, repair, removal: removingLink(link) }]
    }),
}

function relinking(note: Note, link: NoteLink, path: string, facts: LintFacts): Repair | undefined {
  const name = linkName(link)
  const isPage = /\.md$/i.test(path)
  const moved = isPage ? (onlyOne(withFileName(facts, name)) ?? renamedTo(facts, name)) : undefined
  const meant = isPage ? (moved ?? nearestNode(facts, note, name))?.path : facts.repairCandidates(path)[0]
  return meant ? retargeting(link, wayBetween(note.path, meant), !moved) : undefined
}

export const brokenFileLink: LintRule = {
  code: 'broken-file-link',
  severity: 'warning',
  on: 'every-note',
  repairs: true,
  check: (note, facts) =>
    // A session is history: the files that it names may have moved since.
    (note.type === 'session'
      ? []
      : [...note.links, ...note.file_links.filter(({ target }) => !ATTACHMENT.test(target))]
    ).flatMap((link) => {
      const path = link.kind === 'markdown' && pathOf(note, link)
      if (!path || noteAt(facts, path) || facts.exists(path)) return []
      // llm-wiki-for-code links each piece of evidence as `../path`, whatever the depth. The evidence rules cover those.
      if (evidencePaths(note.source_evidence).includes(link.target.replace(/^\.\.\//, ''))) return []
      if (GENERATED_PAGE.test(path.slice(path.indexOf('/') + 1))) return []
      const message = `The link leads to "${path}", which does not exist.`
      return [{ ...placeOf(link), message, repair: relinking(note, link, path, facts), removal: removingLink(link) }]
    }),
}

/** Obsidian and GitHub each drop or replace punctuation and spaces in their own way. */
const anchorOf = (heading: string): string => fold(heading).replaceAll(' ', '')

const anchorsIn = remembered(({ headings, body }: Note) => {
  const underlined = body.match(/^.+(?=\n(?:=+|-+) *$)/gm) ?? []
  return new Set([...headings.map(({ text }) => text), ...underlined].map(anchorOf))
})

function toNearestHeading({ kind, line, endColumn }: NoteLink, written: string, target: Note): Repair | undefined {
  const spelled = (text: string): string => (kind === 'wiki' ? text : fold(text).replaceAll(' ', '-'))
  const meant = nearest(
    written,
    target.headings.map(({ text }) => spelled(text)),
  )
  if (!meant || /[[\]|#]/.test(meant)) return undefined
  const edits: Repair['edits'] = (text) => {
    const isThere = text.split('\n', line)[line - 1]?.startsWith(`#${written}`, endColumn - 1)
    const column = endColumn + 1
    return isThere ? [{ from: { line, column }, to: { line, column: column + written.length }, insert: meant }] : []
  }
  return { title: `Change to ${meant}`, suggestion: true, edits }
}

export const missingHeading: LintRule = {
  code: 'missing-heading',
  severity: 'warning',
  on: 'every-note',
  check: (note, facts) =>
    (note.type === 'session' ? [] : note.links).flatMap((link) => {
      const heading = link.heading?.split('#').at(-1)
      // `^id` names a block, and `L12` a line.
      const target = heading && !/^(?:\^|L\d+)/.test(heading) && linkedNote(note, link, facts)
      if (!target || target.broken) return []
      if ([heading, heading.replace(/-\d+$/, '')].some((name) => anchorsIn(target).has(anchorOf(name)))) return []
      const message = `"${target.id}" has no heading "${heading}".`
      const place = link.target ? placeOf(link) : { ...placeOf(link), endColumn: link.column + heading.length + 1 }
      return [
        { ...place, message, linked_node_id: target.id, heading, repair: toNearestHeading(link, heading, target) },
      ]
    }),
}
