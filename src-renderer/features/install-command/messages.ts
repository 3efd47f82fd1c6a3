import { defineMessages } from '../../ui/i18n'

export const t = defineMessages('installCommand', {
  en: {
    install: 'Install the pk command',
    installed: 'pk is now in {folder}. Open a new terminal to use it.',
    notOnPath: 'pk is now in {folder}, which is not on your PATH yet. Add this line to your shell profile: {line}',
    copy: 'Copy line',
  },
  zh: {
    install: '安装 pk 命令',
    installed: 'pk 已安装到 {folder}。打开新的终端即可使用。',
    notOnPath: 'pk 已安装到 {folder}，但该目录还不在 PATH 中。请将此行加入 shell 配置文件：{line}',
    copy: '复制此行',
  },
  ru: {
    install: 'Установить команду pk',
    installed: 'Команда pk установлена в {folder}. Откройте новый терминал, чтобы ею пользоваться.',
    notOnPath: 'Команда pk установлена в {folder}, но этой папки ещё нет в PATH. Добавьте в профиль оболочки: {line}',
    copy: 'Скопировать строку',
  },
})
