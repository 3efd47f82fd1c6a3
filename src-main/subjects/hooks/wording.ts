import { shellWord } from '../../base/text/shell'
import { clip, inert } from '../sessions/brief/fit'
import type { SessionAlongside } from '../sessions/live/alongside'

// What goes to the model is worded as facts: some clients take orders in a hook's text for an injection.

export const RECAP =
  "This project's set-up asks for a recap first: the user expects a few lines on where the work stands and what " +
  'comes next, and gives a go-ahead before anything is changed.'

export function howToRecord(id: string): string {
  return (
    `\`pk session note --id ${shellWord(id)} "…"\` keeps a finished step through a crash, and \`pk session end --id ${shellWord(id)} ` +
    '--agent` records the session. The `note` and `record` tools of the `pk` server do the same.'
  )
}

/** Every request at a turn's end begins so, because some clients pass it on as if the user had typed it. */
export const OWN_REQUEST = 'pk: this session'
const ASK_OPENING = `${OWN_REQUEST} changed several files.`

export function askToRecord(id: string): string {
  return (
    `${ASK_OPENING} If it made a decision whose reason the code does not show, or leaves work unfinished, record ` +
    `that now with the \`record\` tool or \`pk session end --id ${shellWord(id)} --agent --done "…" --next "…"\`. ` +
    'Routine work, such as a version bump, needs no entry: then just finish. This is asked only once.'
  )
}

const MOST_NAMED = 3
const NAME_BYTES = 160

function someOf(names: string[]): string {
  const named = names.slice(0, MOST_NAMED).map((name) => clip(inert(name), NAME_BYTES))
  return named.join(', ') + (names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : '')
}

export function overlapWarning(paths: string[], others: SessionAlongside[]): string {
  const who = others.map(({ id, agent, branch, isElsewhere }) => {
    const place = isElsewhere ? 'in another worktree' : 'in this folder'
    return `${id} (${[agent, branch && `on ${branch}`, place].filter(Boolean).join(', ')})`
  })
  const subject = others.length > 1 ? 'other sessions at work have' : 'another session at work has'
  return `pk: ${subject} also changed ${someOf(paths)}, so the changes may conflict: ${someOf(who)}.`
}

const LINE_WORDS = {
  en: { task: 'Task', next: 'Next', none: 'No task in progress', recovered: 'Recovered' },
  zh: { task: '任务', next: '下一步', none: '没有进行中的任务', recovered: '已恢复' },
  ru: { task: 'Задача', next: 'Дальше', none: 'Текущей задачи нет', recovered: 'Восстановлено' },
}
const PART_BYTES = 120

export function startLine(
  task: { goal: string | null; next: string | null } | null,
  recovered: string[],
  language = 'en',
): string {
  const words = language === 'zh' || language === 'ru' ? LINE_WORDS[language] : LINE_WORDS.en
  const part = (label: string, text: string | null | undefined): string[] =>
    text ? [`${label}: ${clip(inert(text), PART_BYTES)}`] : []
  const work = [...part(words.task, task?.goal), ...part(words.next, task?.next)]
  return ['pk', ...(work.length ? work : [words.none]), ...part(words.recovered, recovered.join('; '))].join(' · ')
}
