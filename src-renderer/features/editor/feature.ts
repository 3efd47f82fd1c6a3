import { BookOpen, Code, Columns2, FilePen, Save, X } from '@lucide/vue'
import { useCommands, type Command } from '../../app/commands'
import { defineFeature } from '../../app/feature'
import { useNavigationStore } from '../../app/navigation'
import { useDocumentsStore } from '../../app/documents/store'
import { t } from './messages'
import { useTabsStore, type EditorMode, type TabGroup } from '../../app/documents/tabs'

function setup(): void {
  const navigation = useNavigationStore()
  const documents = useDocumentsStore()
  const tabs = useTabsStore()

  const onTab = (run: (group: TabGroup) => unknown): Pick<Command, 'enabled' | 'run'> => ({
    enabled: () => navigation.view === 'editor' && tabs.focused !== undefined,
    run: () => tabs.focused && run(tabs.focused),
  })
  const toggles = (mode: Exclude<EditorMode, 'live'>): Omit<Command, 'icon'> => ({
    id: `mode.${mode}`,
    title: () => t(mode),
    menu: 'view',
    checked: () => tabs.focused?.mode === mode,
    ...onTab((group) => tabs.setMode(group, group.mode === mode ? 'live' : mode)),
  })

  useCommands([
    { id: 'note.save', title: () => t('save'), icon: Save, shortcut: 'Mod+S', menu: 'file', run: documents.saveAll },
    {
      id: 'note.close',
      title: () => t('closeTab'),
      icon: X,
      shortcut: 'Mod+W',
      menu: 'file',
      ...onTab((group) => tabs.close(group, group.active)),
    },
    {
      id: 'tabs.split',
      title: () => t('split'),
      icon: Columns2,
      shortcut: 'Mod+\\',
      menu: 'view',
      ...onTab((group) => navigation.openNote(group.active, { aside: true })),
    },
    { id: 'tabs.next', title: () => t('nextTab'), shortcut: 'Ctrl+Tab', menu: 'go', ...onTab(() => tabs.step(1)) },
    {
      id: 'tabs.previous',
      title: () => t('previousTab'),
      shortcut: 'Ctrl+Shift+Tab',
      menu: 'go',
      ...onTab(() => tabs.step(-1)),
    },
    { ...toggles('reading'), icon: BookOpen, shortcut: 'Mod+E' },
    { ...toggles('source'), icon: Code, shortcut: 'Mod+Shift+E' },
  ])
}

export default defineFeature({
  views: [{ id: 'editor', title: () => t('title'), icon: FilePen, order: 60, load: () => import('./EditorArea.vue') }],
  setup,
})
