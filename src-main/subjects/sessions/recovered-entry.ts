import { excerpt, oneLine } from '../../base/text/excerpt'
import { RECOVERED_TITLE } from '../../notes/memory/vocabulary'
import type { Language } from '../journal/write/language'

const WORDS = {
  en: {
    files: 'Files touched',
    verified: 'Nothing was verified.',
    notDone: 'The session was left unclosed, so work after its last note is not recorded.',
  },
  zh: { files: '涉及的文件', verified: '未经任何验证。', notDone: '会话未正常结束，最后一条笔记之后的工作没有记录。' },
  ru: {
    files: 'Затронутые файлы',
    verified: 'Ничего не проверялось.',
    notDone: 'Сессия не была закрыта, поэтому работа после последней заметки не записана.',
  },
}
const SUBJECT_LENGTH = 60
const FILES_LISTED = 20

/** The words of the entry that stands for a session that never ended. */
export function recoveredEntry(
  { request, notes, files }: { request: string | null; notes: string[]; files: string[] },
  language: Language,
): Record<'title' | 'done' | 'verified' | 'notDone', string> {
  const { verified, notDone, ...words } = WORDS[language]
  const listed = [...files.slice(0, FILES_LISTED), ...(files.length > FILES_LISTED ? ['…'] : [])]
  const items = files.length ? [...notes, `${words.files}: ${listed.join(', ')}`] : notes
  const done = items.map((text) => (items.length > 1 ? `- ${text.replace(/\r\n?|\n/g, '\n  ')}` : text)).join('\n')
  // Shutting a chat is no crash, so the title that says so is not used.
  const [usual, neutral = usual] = RECOVERED_TITLE[language]
  return {
    title: request ? `${neutral}: ${excerpt(oneLine(request), SUBJECT_LENGTH)}` : neutral,
    done,
    verified,
    notDone,
  }
}
