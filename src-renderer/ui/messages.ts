import { defineMessages } from './i18n'

export const t = defineMessages('ui', {
  en: {
    noSuchNote: 'No note is named “{name}”.',
    remoteImage: 'Images from the web are not loaded.',
    noChange: 'The text is the same.',
    unchanged: '{n} unchanged line | {n} unchanged lines',
    close: 'Close',
    clear: 'Clear',
    loading: 'Loading',
    retry: 'Try again',
    failed: 'This could not be loaded',
  },
  zh: {
    noSuchNote: '没有名为“{name}”的笔记。',
    remoteImage: '不会加载网络图片。',
    noChange: '文本没有变化。',
    unchanged: '{n} 行未更改',
    close: '关闭',
    clear: '清除',
    loading: '正在加载',
    retry: '重试',
    failed: '无法加载',
  },
  ru: {
    noSuchNote: 'Заметки «{name}» нет.',
    remoteImage: 'Изображения из сети не загружаются.',
    noChange: 'Текст не изменился.',
    unchanged: '{n} строка без изменений | {n} строки без изменений | {n} строк без изменений',
    close: 'Закрыть',
    clear: 'Очистить',
    loading: 'Загрузка',
    retry: 'Повторить',
    failed: 'Не удалось загрузить',
  },
})
