import { defineMessages } from '../ui/i18n'

export const t = defineMessages('viewer', {
  en: { note: 'Note', evidence: 'Evidence', choose: 'Select a note to read it here.' },
  zh: { note: '笔记', evidence: '证据', choose: '选择一条笔记，在此阅读。' },
  ru: { note: 'Заметка', evidence: 'Подтверждения', choose: 'Выберите заметку, чтобы прочитать её здесь.' },
})
