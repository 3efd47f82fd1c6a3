import { FileOutput, PanelRight } from '@lucide/vue'
import { useCommands } from '../../app/commands'
import { defineFeature } from '../../app/feature'
import { useNavigationStore } from '../../app/navigation'
import { SOURCE_TYPE } from '../../ui/node-types'
import { t } from './messages'
import { useSourcesStore } from './store'

function setup(): void {
  const sources = useSourcesStore()
  useCommands([
    {
      id: 'passage.margin',
      title: () => t('goToMargin'),
      icon: PanelRight,
      shortcut: 'Mod+;',
      menu: 'go',
      enabled: () => sources.cursor !== undefined,
      run: () => sources.cursor?.focusMargin(),
    },
    {
      id: 'passage.note',
      title: () => t('toNoteCommand'),
      icon: FileOutput,
      menu: 'edit',
      enabled: () => sources.cursor?.passage !== undefined,
      run: sources.moveToNote,
    },
  ])
}

export default defineFeature({
  panels: [
    {
      id: 'passage',
      title: () => t('passage'),
      order: 5,
      forSources: true,
      when: () => useNavigationStore().subject?.type === SOURCE_TYPE,
      load: () => import('./PassagePanel.vue'),
    },
  ],
  setup,
})
