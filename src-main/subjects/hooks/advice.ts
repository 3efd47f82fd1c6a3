import { maskSecretsIn } from '../../base/secrets/secrets'
import { oneLine } from '../../base/text/excerpt'
import type { Note } from '../../notes/note'
import { candidateIds, rankOptions } from '../../notes/vault/ranking'
import { isRejectedByPerson } from '../../notes/vault/rejection'
import type { Project } from '../../project/project'
import type { Candidate, Content } from '../bundle/candidate'
import { decisionContent } from '../bundle/memory-content'
import { asDrifted, noteContent } from '../bundle/note-content'
import { passageContent } from '../bundle/passage-content'
import { renderBlock } from '../bundle/render'
import { driftedNotes } from '../drift/drifted-notes'
import { starterTest } from '../init/starters'
import type { Subject } from '../retrieval/candidates'
import { isStrong } from '../rules/rule'
import { renderPassages, type QuotedPassage } from '../rules/show-passages'
import { byteLength, clip } from '../sessions/brief/fit'
import { whyItCame } from './why'

/** A rule or decision that a hook wants to give. A reminder is one that the agent has read before. */
export type Wanted = Subject & { reasons: string[]; isReminder?: boolean }

/** The same, masked and cut to size. Passages stay apart until the end, so that they can share their headings. */
export interface Advice {
  wanted: Wanted
  id: string
  /** Of the options that are shown with a practice. */
  optionIds: string[]
  shown: string | QuotedPassage
}

const REMINDER_BYTES = 300
/** A longer note is given by its summary. */
const WHOLE_NOTE_BYTES = 900
const LONGEST_TEXT_BYTES = 1200
const LONGEST_TITLE_BYTES = 200
const MOST_REJECTED = 3

export async function adviceOf(project: Project, wanted: Wanted[]): Promise<Advice[]> {
  const advice: Advice[] = []
  for (const one of wanted) {
    const options = one.kind === 'note' && !one.isReminder ? await optionsOf(project, one.note) : []
    const notes = [...(one.kind === 'note' ? [one.note] : []), ...options]
    const drifted = await driftedNotes(project, notes)
    const labelled = (content: Content): Content => {
      const citations = drifted.get(content.id)
      return citations ? asDrifted(content, citations) : content
    }
    const { own, others, reasons } = await maskSecretsIn({
      own: labelled(contentOf(one)),
      others: options.map((option) => labelled(noteContent(option))),
      reasons: one.reasons,
    })
    const priority = one.kind !== 'decision' && isStrong(one) ? 'strong' : 'default'
    const remark = `(${whyItCame(reasons, one.isReminder)})`
    const most = one.isReminder ? REMINDER_BYTES : LONGEST_TEXT_BYTES
    const shown = own.passage
      ? { passage: own.passage, summary: cut(own.full, most, own.id), priority, remark }
      : [
          noteText(own, most, priority === 'strong' ? `[strong] ${remark}` : remark),
          ...others.map((option) => noteText(option, REMINDER_BYTES, '', own.id)),
        ].join('\n\n')
    advice.push({ wanted: one, id: own.id, optionIds: others.map(({ id }) => id), shown })
  }
  return advice
}

export function renderAdvice(advice: Advice[]): string {
  // A paragraph that leads into a list stands above that list's items anyway.
  const leadIns = advice.flatMap(({ shown }) => (typeof shown === 'string' ? [] : shown.passage.leadIn))
  const shown = advice
    .map((one) => one.shown)
    .filter((one) => typeof one === 'string' || !leadIns.includes(oneLine(one.summary)))
  // Passages that follow each other are rendered together, which keeps the order between them and notes.
  const runs: (string | QuotedPassage[])[] = []
  for (const one of shown) {
    const last = runs.at(-1)
    if (typeof one !== 'string' && Array.isArray(last)) last.push(one)
    else runs.push(typeof one === 'string' ? one : [one])
  }
  return runs.map((run) => (typeof run === 'string' ? run : renderPassages(run))).join('\n\n')
}

function contentOf(subject: Subject): Content {
  if (subject.kind === 'passage') return passageContent(subject.passage)
  return subject.kind === 'note' ? noteContent(subject.note) : decisionContent(subject.decision)
}

/** The one to use, then those that a person rejected. */
async function optionsOf(project: Project, practice: Note): Promise<Note[]> {
  if (practice.type !== 'practice') return []
  const { vault } = project
  const { recommended } = rankOptions(vault, practice)
  const rejected = candidateIds(vault, practice)
    .flatMap((id) => vault.node(id) ?? [])
    .filter((option) => option.type === 'option' && isRejectedByPerson(option))
  const isWanted = recommended && !(await starterTest(project))(recommended)
  return [...(isWanted ? [recommended] : []), ...rejected.slice(0, MOST_REJECTED)]
}

function noteText(content: Content, most: number, remark: string, practice?: string): string {
  const title = clip(content.title, LONGEST_TITLE_BYTES)
  // A one-sentence rule is its own title.
  const afterTitle = (text: string): string => {
    const [first = '', ...rest] = text.split('\n\n')
    return first.replace(/[.。]$/, '') === title ? rest.join('\n\n') : text
  }
  const candidate: Candidate = {
    ...content,
    title,
    full: afterTitle(content.full),
    summary: cut(afterTitle(content.summary), most, content.id),
    section: content.labels.includes('rejected') ? 'rejected' : 'practices',
    reason: { code: 'matched' },
    practice,
  }
  const whole = byteLength(content.full) <= Math.min(most, WHOLE_NOTE_BYTES)
  const [heading = '', ...rest] = renderBlock({ candidate, whole, cited: false }, 'md').split('\n')
  return [heading, remark, ...rest].filter(Boolean).join('\n')
}

function cut(text: string, bytes: number, id: string): string {
  const rest = ` ("pk show ${id}" has the rest)`
  return byteLength(text) <= bytes + byteLength(rest) ? text : clip(text, bytes) + rest
}
