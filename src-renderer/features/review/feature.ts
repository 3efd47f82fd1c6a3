import { Inbox } from '@lucide/vue'
import { defineFeature } from '../../app/feature'
import { t } from './messages'
import { useReviewStore } from './store'

export default defineFeature({
  views: [
    {
      id: 'review',
      title: () => t('title'),
      icon: Inbox,
      order: 40,
      load: () => import('./ReviewView.vue'),
      badge: () => useReviewStore().entries.length,
    },
  ],
  setup: () => void useReviewStore(),
})
