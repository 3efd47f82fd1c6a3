import { defineMessages } from '../../ui/i18n'

export const t = defineMessages('code', {
  en: {
    failed: 'This file cannot be shown',
    binary: 'This is not a text file.',
    noSymbol: '“{symbol}” is not in this file.',
    noFile: 'This file is not in the project.',
    missing: 'not found',
    reveal: 'Show in folder',
    openIn: 'Open in {editor}',
    chooseEditor: 'Open in an editor',
  },
  zh: {
    failed: '无法显示此文件',
    binary: '这不是文本文件。',
    noSymbol: '此文件中没有“{symbol}”。',
    noFile: '项目中没有此文件。',
    missing: '未找到',
    reveal: '在文件夹中显示',
    openIn: '在 {editor} 中打开',
    chooseEditor: '在编辑器中打开',
  },
  ru: {
    failed: 'Этот файл нельзя показать',
    binary: 'Это не текстовый файл.',
    noSymbol: 'В этом файле нет «{symbol}».',
    noFile: 'Этого файла нет в проекте.',
    missing: 'не найден',
    reveal: 'Показать в папке',
    openIn: 'Открыть в {editor}',
    chooseEditor: 'Открыть в редакторе',
  },
})
