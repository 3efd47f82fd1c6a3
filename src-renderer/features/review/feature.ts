import { Inbox } from '@lucide/vue'
import { computed } from 'vue'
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
  useHealth(project) {
    const review = useReviewStore()
    return computed(() => ({ awaiting: review.entries.filter((entry) => entry.project.id === project().id).length }))
  },
  setup: () => void useReviewStore(),
})
