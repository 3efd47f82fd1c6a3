import type { Problem } from '../../base/problem'
import { firstLineOf, readDateField, readFields, statedValueOf, withoutLooseProse, type Field } from './fields'
import { inLineOrder, readOutline, warning } from './outline'
import { mainSections, nameSection, within, type NamedSection } from './sections'
import { matcher, TASK_FIELDS, TASK_SECTIONS, TASK_STATUSES } from './vocabulary'

export type TaskStatus = keyof typeof TASK_STATUSES
export type TaskKey = keyof typeof TASK_FIELDS

export interface Task extends Record<'goal' | 'done' | 'next' | 'checks' | 'blockers' | 'decisions', string | null> {
  status: TaskStatus | null
  updated: string | null
  fields: Field<TaskKey>[]
  /** The summary of the task before. Its next step can disagree with the open work's, so both are kept. */
  last: Record<'goal' | 'done' | 'status' | 'next', string | null> & { fields: Field<TaskKey>[] }
  sections: NamedSection<keyof typeof TASK_SECTIONS>[]
}

const keyOf = matcher(TASK_FIELDS)
const sectionOf = matcher(TASK_SECTIONS)
const statusOf = matcher(TASK_STATUSES)

export function readTask(text: string): { task: Task; problems: Problem[] } {
  const { lines, sections: headings, problems } = readOutline(text)
  const sections = mainSections(headings).map((section) => nameSection(text, section, sectionOf))
  const summary = sections.find(({ key }) => key === 'last')
  const inSummary = (field: Field): boolean => !!summary && field.key !== 'updated' && within(summary, field)
  const all = readFields(withoutLooseProse(lines, keyOf), keyOf)
  const fields = all.filter((field) => !inSummary(field))
  const last = all.filter(inSummary)
  const stamp = fields.find(({ key }) => key === 'updated')
  const task: Task = {
    status: readStatus(fields, problems),
    goal: statedValueOf(fields, 'goal'),
    done: statedValueOf(fields, 'done'),
    next: statedValueOf(fields, 'next'),
    checks: statedValueOf(fields, 'checks'),
    blockers: statedValueOf(fields, 'blockers'),
    decisions: statedValueOf(fields, 'decisions'),
    updated: readDateField(stamp, problems),
    fields,
    last: {
      goal: statedValueOf(last, 'goal'),
      done: statedValueOf(last, 'done'),
      status: statedValueOf(last, 'status'),
      next: statedValueOf(last, 'next'),
      fields: last,
    },
    sections,
  }
  return { task, problems: inLineOrder(problems) }
}

function readStatus(fields: Field<TaskKey>[], problems: Problem[]): TaskStatus | null {
  const field = fields.find(({ key }) => key === 'status')
  const status = field ? statusOf(firstLineOf(field)) : null
  if (!status) {
    const code = field ? 'memory-unknown-status' : 'memory-missing-field'
    problems.push(warning(code, field?.line ?? 1, 'The task needs a "status:" of idle, in-progress or blocked.'))
  }
  return status
}
