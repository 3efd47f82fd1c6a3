import { defineMessages } from '../app/i18n'

export const t = defineMessages('ui', {
  en: {
    noChange: 'The text is the same.',
    unchanged: '{n} unchanged line | {n} unchanged lines',
    close: 'Close',
    clear: 'Clear',
    loading: 'Loading',
    retry: 'Try again',
    failed: 'This could not be loaded',
  },
  zh: {
    noChange: '文本没有变化。',
    unchanged: '{n} 行未更改',
    close: '关闭',
    clear: '清除',
    loading: '正在加载',
    retry: '重试',
    failed: '无法加载',
  },
  ru: {
    noChange: 'Текст не изменился.',
    unchanged: '{n} строка без изменений | {n} строки без изменений | {n} строк без изменений',
    close: 'Закрыть',
    clear: 'Очистить',
    loading: 'Загрузка',
    retry: 'Повторить',
    failed: 'Не удалось загрузить',
  },
})
