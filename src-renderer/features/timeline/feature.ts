import { CalendarClock } from '@lucide/vue'
import { defineFeature } from '../../app/feature'
import { t } from './messages'

export default defineFeature({
  views: [
    {
      id: 'timeline',
      title: () => t('title'),
      icon: CalendarClock,
      order: 30,
      load: () => import('./TimelineView.vue'),
    },
  ],
})
