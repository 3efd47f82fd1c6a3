import { defineFeature } from '../../app/feature'
import { useNavigationStore } from '../../app/navigation'
import { t } from './messages'

function subjectIsNot(...types: string[]): () => boolean {
  return () => !types.includes(useNavigationStore().subject?.type ?? '')
}

export default defineFeature({
  panels: [
    {
      id: 'checks',
      title: () => t('checks'),
      // Above the long form, so that the matches are in sight while the pattern is typed.
      order: 8,
      when: () => useNavigationStore().subject?.type === 'rule',
      load: () => import('./checks/ChecksPanel.vue'),
    },
    {
      id: 'outline',
      title: () => t('outline'),
      order: 9,
      forSources: true,
      when: () => useNavigationStore().view === 'editor',
      load: () => import('./OutlinePanel.vue'),
    },
    {
      id: 'properties',
      title: () => t('properties'),
      order: 10,
      when: subjectIsNot('memory'),
      load: () => import('./PropertiesPanel.vue'),
    },
    {
      id: 'evidence',
      title: () => t('evidence'),
      order: 20,
      when: subjectIsNot('memory', 'session'),
      load: () => import('./EvidencePanel.vue'),
    },
    {
      id: 'backlinks',
      title: () => t('backlinks'),
      order: 30,
      when: subjectIsNot('memory'),
      load: () => import('./BacklinksPanel.vue'),
    },
    { id: 'history', title: () => t('history'), order: 50, forSources: true, load: () => import('./HistoryPanel.vue') },
  ],
})
