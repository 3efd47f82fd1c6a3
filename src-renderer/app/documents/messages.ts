import { defineMessages } from '../../ui/i18n'

export const t = defineMessages('documents', {
  en: {
    draftFailed: 'Unsaved text cannot be backed up: {cause}',
    notKept: 'Text typed in {path} was not kept: {cause}',
    readOnly: 'This file cannot be edited.',
    moved: '{path} has moved, and is open in another tab.',
    stuck: 'Your edits to {path} are not saved.',
    show: 'Show',
  },
  zh: {
    draftFailed: '无法备份未保存的文本：{cause}',
    notKept: '在 {path} 中输入的文本未能保留：{cause}',
    readOnly: '无法编辑此文件。',
    moved: '{path} 已移动，并已在另一个标签页中打开。',
    stuck: '你对 {path} 的修改尚未保存。',
    show: '查看',
  },
  ru: {
    draftFailed: 'Не удаётся создать копию несохранённого текста: {cause}',
    notKept: 'Текст, введённый в {path}, не сохранён: {cause}',
    readOnly: 'Этот файл нельзя изменить.',
    moved: 'Файл {path} перемещён и открыт в другой вкладке.',
    stuck: 'Ваши правки в {path} не сохранены.',
    show: 'Показать',
  },
})
