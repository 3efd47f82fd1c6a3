import { excerpt, oneLine } from '../../base/text/excerpt'
import { unique } from '../../base/text/order'
import { RECOVERED_TITLE } from '../../notes/memory/vocabulary'
import type { Language } from '../journal/write/language'
import type { LocalSession } from './live/session-file'

const WORDS = {
  en: {
    files: 'Files touched',
    verified: 'Nothing was verified.',
    notDone: 'The session was left unclosed, so work after its last note is not recorded.',
    nothingHere: 'Nothing is known to be done on this branch.',
    on: (branch: string) => `on ${branch}`,
    elsewhere: (branch: string, step: string) => `Noted on the branch ${branch}, and may be absent here: ${step}`,
  },
  zh: {
    files: '涉及的文件',
    verified: '未经任何验证。',
    notDone: '会话未正常结束，最后一条笔记之后的工作没有记录。',
    nothingHere: '当前分支上没有已知完成的工作。',
    on: (branch: string) => `分支 ${branch}`,
    elsewhere: (branch: string, step: string) => `记录于分支 ${branch}，当前分支可能没有：${step}`,
  },
  ru: {
    files: 'Затронутые файлы',
    verified: 'Ничего не проверялось.',
    notDone: 'Сессия не была закрыта, поэтому работа после последней заметки не записана.',
    nothingHere: 'О работе в этой ветке ничего не известно.',
    on: (branch: string) => `ветка ${branch}`,
    elsewhere: (branch: string, step: string) => `Записано в ветке ${branch}, здесь этого может не быть: ${step}`,
  },
}
const SUBJECT_LENGTH = 60
const FILES_LISTED = 20

interface Work extends Pick<LocalSession, 'request' | 'notes' | 'noteBranches' | 'files'> {
  /** The branch on which the entry is written. */
  here: string | null
}

/** The words of the entry that stands for a session that never ended. Steps of other branches are not called done. */
export function recoveredEntry(
  { request, notes, noteBranches = [], files, here }: Work,
  language: Language,
): Record<'title' | 'done' | 'verified' | 'notDone' | 'summary', string> {
  const { verified, notDone, ...words } = WORDS[language]
  const awayOn = notes.map((_, n) => (noteBranches[n] === here ? null : noteBranches[n]))
  const steps = notes.map((text, n) => ({ text, branch: awayOn[n] }))
  if (files.length) {
    const listed = [...files.slice(0, FILES_LISTED), ...(files.length > FILES_LISTED ? ['…'] : [])]
    // Files are not kept by branch, so they count as this one's only when every note does.
    steps.push({ text: `${words.files}: ${listed.join(', ')}`, branch: awayOn.findLast(Boolean) })
  }
  const done = asList(steps.flatMap(({ text, branch }) => (branch ? [] : text))) || words.nothingHere
  const elsewhere = steps.flatMap(({ text, branch }) => (branch ? words.elsewhere(branch, text) : []))
  const branches = unique(awayOn.flatMap((branch) => branch ?? [])).join(', ')
  // Shutting a chat is no crash, so the title that says so is not used.
  const [usual, neutral = usual] = RECOVERED_TITLE[language]
  const name = branches ? `${neutral} (${words.on(branches)})` : neutral
  return {
    title: request ? `${name}: ${excerpt(oneLine(request), SUBJECT_LENGTH)}` : name,
    done,
    verified,
    notDone: asList([...elsewhere, notDone]),
    summary: [done, asList(elsewhere), verified].filter(Boolean).join('\n\n'),
  }
}

function asList(items: string[]): string {
  return items.map((text) => (items.length > 1 ? `- ${text.replace(/\r\n?|\n/g, '\n  ')}` : text)).join('\n')
}
