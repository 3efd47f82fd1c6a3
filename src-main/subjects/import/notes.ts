import { writeSections, type Sections } from '../../notes/authoring/compose'
import { isVolatile } from '../../notes/evidence/policy'
import type { Fields } from '../../notes/front-matter/serialize'
import type { FiledType } from '../../notes/layout'
import { evidenceLocator } from '../../project/evidence/exists'
import type { Project } from '../../project/project'
import { folderOf } from '../instructions/files'
import { citedPaths, withoutLocalLinks } from './cited-paths'
import { textOfEntry, type RecordLink } from './entry'
import { keywordPicker } from './keywords'
import type { Candidate, idMaker } from './survey'

type OwnFields = Fields & { id: string; type: FiledType; title: string; summary: string }

export interface ImportedNote {
  fields: OwnFields & { maturity: 'incubating' }
  body: string
  from: Candidate
}

const CHOSEN_SCORE = 80
/** For an option that a record did not choose. So low that adoptions alone cannot make it the recommended one. */
const PASSED_OVER_SCORE = 40
const MAX_EVIDENCE = 8

const orNone = <T>(list: T[]): T[] | undefined => (list.length ? list : undefined)

/** The notes that the picked candidates become. `all` gives the words' rarity, and the records that they refer to. */
export function notesFor(
  project: Project,
  picked: Candidate[],
  all: Candidate[],
  newId: ReturnType<typeof idMaker>,
): ImportedNote[] {
  const keywordsOf = keywordPicker(all.map(textOfEntry))
  const locate = evidenceLocator(project)
  const policy = project.policy()
  const records = all.filter(({ record }) => record)
  const idInVault = (candidate: Candidate): string | undefined =>
    picked.includes(candidate) ? candidate.id : candidate.note?.id

  return picked.flatMap((from) => {
    const { id, type, file, files, section, record } = from
    const local = (markdown: string): string => withoutLocalLinks(markdown, file)
    const origin: Sections[number] = ['Source', [`\`${file}\``, ...section.slice(-2)].join(' › ')]
    const successor = records.find((other) => supersedes(other, from))
    const supersededBy = successor && idInVault(successor)
    const reason = record?.retired ? record.status : successor && `Superseded by ${successor.file}`
    const amendments = records.flatMap((other) =>
      (other.record?.amends ?? []).flatMap(({ links, sentence }) =>
        names(other, links, from) && !names(from, record?.partlySupersededBy, other)
          ? `(Changed in part by ${other.file}: ${sentence})`
          : [],
      ),
    )
    const ownSummary = [...amendments, from.summary].join(' ')

    const note = (fields: OwnFields, sections: Sections): ImportedNote => {
      const body = writeSections(sections.map(([heading, markdown]) => [heading, local(markdown ?? '')]))
      const summary = local(fields.summary)
      const evidence = citedPaths(`${summary}\n${body}`, file, locate).filter(
        (path) => path !== file && !isVolatile(path, policy),
      )
      const isArchived = reason && !fields.superseded_by
      return {
        from,
        body: [body, writeSections([origin])].filter(Boolean).join('\n\n'),
        fields: {
          ...fields,
          summary,
          status: isArchived ? 'archived' : 'active',
          archive_reason: isArchived ? reason : undefined,
          maturity: 'incubating',
          review_status: 'pending',
          source_evidence: orNone(evidence.slice(0, MAX_EVIDENCE)),
          imported_from: files,
        },
      }
    }

    const isAlone = record?.options.length === 1
    const options = (record?.options ?? []).map(({ title, text, chosen, passedOver }) => {
      // Two records may weigh options of one name, which must not be taken for duplicates.
      const named = isAlone || title === from.title ? title : `${from.title}: ${title}`
      const fields = {
        id: newId('option', isAlone ? from.title : title, file),
        type: 'option' as const,
        title: named,
        summary: chosen
          ? ownSummary
          : `Considered for “${from.title}”${passedOver ? ' and not chosen' : ''}: ${title}.`,
        practice: id,
        base_score: chosen ? CHOSEN_SCORE : PASSED_OVER_SCORE,
        recommended: chosen || undefined,
        keywords: orNone(keywordsOf(title, from.title)),
      }
      return note(fields, [['Why', text]])
    })
    const replaced = records.filter((other) => supersedes(from, other)).flatMap((other) => idInVault(other) ?? [])
    const fields = {
      id,
      type,
      title: from.title,
      summary: ownSummary,
      option_ids: orNone(options.map((option) => option.fields.id)),
      keywords: orNone(
        keywordsOf(record ? from.title : from.summary, type === 'rule' ? (section.at(-1) ?? '') : from.title),
      ),
      applies_when: from.scope.length ? { path_prefixes: from.scope } : undefined,
      supersedes: orNone(replaced),
      superseded_by: supersededBy,
      import_hashes: from.hashes,
    }
    return [note(fields, from.sections), ...options]
  })
}

/** Whether one of the links in the record `from` leads to `to`. */
function names(from: Candidate, links: RecordLink[] | undefined, to: Candidate): boolean {
  const isSibling = folderOf(from.file) === folderOf(to.file)
  return from !== to && !!links?.some((link) => link === to.file || (isSibling && link === to.record?.number))
}

/** The older record may say "superseded by", or the newer one "supersedes" unless the older says that a part stands. */
function supersedes(newer: Candidate, older: Candidate): boolean {
  return (
    names(older, older.record?.supersededBy, newer) ||
    (names(newer, newer.record?.supersedes, older) && !names(older, older.record?.partlySupersededBy, newer))
  )
}
