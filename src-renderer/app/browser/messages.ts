import { defineMessages } from '../../ui/i18n'

export const t = defineMessages('browser', {
  en: {
    unreachable: '“pk serve” is not answering. If it has stopped, start it again and open the address that it prints.',
    restarted: '“pk serve” was started again. Open the new address that it printed.',
    clipboardRefused: 'The browser did not allow copying. Let this page use the clipboard, and try again.',
  },
  zh: {
    unreachable: '“pk serve”没有响应。如果它已停止，请重新启动并打开它输出的地址。',
    restarted: '“pk serve”已重新启动。请打开它输出的新地址。',
    clipboardRefused: '浏览器未允许复制。请允许此页面使用剪贴板后重试。',
  },
  ru: {
    unreachable: '«pk serve» не отвечает. Если сервер остановлен, запустите его снова и откройте выведенный адрес.',
    restarted: 'Сервер «pk serve» перезапущен. Откройте новый адрес, который он вывел.',
    clipboardRefused: 'Браузер запретил копирование. Разрешите этой странице доступ к буферу обмена и повторите.',
  },
})
