import { defineMessages } from '../../ui/i18n'

export const t = defineMessages('documents', {
  en: {
    draftFailed: 'Unsaved text cannot be backed up: {cause}',
  },
  zh: {
    draftFailed: '无法备份未保存的文本：{cause}',
  },
  ru: {
    draftFailed: 'Не удаётся создать копию несохранённого текста: {cause}',
  },
})
