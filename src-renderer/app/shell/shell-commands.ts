import {
  ArrowLeft,
  ArrowRight,
  Command as CommandIcon,
  Languages,
  Monitor,
  Moon,
  PanelLeft,
  PanelRight,
  Search,
  Sun,
} from '@lucide/vue'
import type { Ref } from 'vue'
import { useProjectsStore } from '../projects/store'
import { isMac } from '../../ui/shortcuts'
import { useAppearanceStore } from '../appearance'
import { useCommands } from '../commands'
import type { Command } from '../commands'
import { LANGUAGES } from '../../ui/i18n'
import type { Language } from '../../ui/i18n'
import { useLayoutStore } from '../layout'
import { t } from '../messages'
import { useNavigationStore } from '../navigation'
import type { PaletteMode } from '../palette/choices'
import { panes, views } from './parts'

const THEMES = [
  { choice: 'system', title: 'themeSystem', icon: Monitor },
  { choice: 'light', title: 'themeLight', icon: Sun },
  { choice: 'dark', title: 'themeDark', icon: Moon },
] as const

/** In every language at once, for someone who cannot read the present one. */
const SETTINGS = 'settings preferences 设置 首选项 настройки настройка параметры'

function appearanceCommands(): Command[] {
  const appearance = useAppearanceStore()
  return [
    ...THEMES.map(({ choice, title, icon }): Command => ({
      id: `theme.${choice}`,
      title: () => t(title),
      keywords: `${SETTINGS} appearance 主题 外观 тема оформление`,
      icon,
      menu: 'view',
      checked: () => appearance.themeChoice === choice,
      run: () => (appearance.themeChoice = choice),
    })),
    ...(Object.keys(LANGUAGES) as Language[]).map((code): Command => ({
      id: `language.${code}`,
      title: () => t('language', { name: LANGUAGES[code] }),
      keywords: `${SETTINGS} 语言 язык`,
      icon: Languages,
      menu: 'view',
      checked: () => appearance.language === code,
      run: () => (appearance.language = code),
    })),
  ]
}

function layoutCommands(hasProject: () => boolean): Command[] {
  const layout = useLayoutStore()
  const side = (name: 'sidebar' | 'inspector'): Command => ({
    id: `layout.${name}`,
    title: () => t(name),
    menu: 'view',
    enabled: hasProject,
    checked: () => layout[name].open,
    run: () => (layout[name].open = !layout[name].open),
  })
  return [
    { ...side('sidebar'), icon: PanelLeft, shortcut: 'Mod+Shift+B' },
    { ...side('inspector'), icon: PanelRight, shortcut: 'Mod+Shift+I' },
    ...panes.map(({ id, title, icon }, index): Command => ({
      id: `layout.${id}`,
      title,
      icon,
      shortcut: index === 0 ? 'Mod+J' : undefined,
      menu: 'view',
      enabled: hasProject,
      checked: () => layout.bottom.open && layout.paneId === id,
      run: () => layout.togglePane(id),
    })),
  ]
}

function navigationCommands(hasProject: () => boolean): Command[] {
  const navigation = useNavigationStore()
  return [
    ...views.map(({ id, title, icon, when }, index): Command => ({
      id: `view.${id}`,
      title: () => t('showView', { view: title() }),
      icon,
      shortcut: `Mod+${index + 1}`,
      menu: 'go',
      enabled: () => hasProject() && (when?.() ?? true),
      run: () => navigation.showView(id),
    })),
    {
      id: 'history.back',
      title: () => t('back'),
      icon: ArrowLeft,
      shortcut: isMac ? 'Mod+[' : 'Alt+Left',
      menu: 'go',
      enabled: () => navigation.canGoBack,
      run: navigation.back,
    },
    {
      id: 'history.forward',
      title: () => t('forward'),
      icon: ArrowRight,
      shortcut: isMac ? 'Mod+]' : 'Alt+Right',
      menu: 'go',
      enabled: () => navigation.canGoForward,
      run: navigation.forward,
    },
  ]
}

export function useShellCommands(palette: Ref<PaletteMode | undefined>): void {
  const projects = useProjectsStore()
  const hasProject = (): boolean => projects.readyId !== undefined
  useCommands([
    {
      id: 'palette.notes',
      title: () => t('quickOpen'),
      icon: Search,
      shortcut: 'Mod+P',
      menu: 'go',
      enabled: hasProject,
      run: () => (palette.value = 'notes'),
    },
    {
      id: 'palette.commands',
      title: () => t('palette'),
      icon: CommandIcon,
      shortcut: 'Mod+K',
      menu: 'go',
      run: () => (palette.value = 'commands'),
    },
    ...navigationCommands(hasProject),
    ...layoutCommands(hasProject),
    ...appearanceCommands(),
  ])
}
