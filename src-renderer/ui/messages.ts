import { defineMessages } from '../app/i18n'

export const t = defineMessages('ui', {
  en: { close: 'Close', clear: 'Clear', loading: 'Loading', retry: 'Try again', failed: 'This could not be loaded' },
  zh: { close: '关闭', clear: '清除', loading: '正在加载', retry: '重试', failed: '无法加载' },
  ru: { close: 'Закрыть', clear: 'Очистить', loading: 'Загрузка', retry: 'Повторить', failed: 'Не удалось загрузить' },
})
