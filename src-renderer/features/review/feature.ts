import { Inbox, Landmark } from '@lucide/vue'
import { computed } from 'vue'
import { useCommands } from '../../app/commands'
import { defineFeature } from '../../app/feature'
import { useCheckoutsStore } from '../../app/projects/checkouts'
import { previewWrite } from '../../app/writes/write'
import { t } from './messages'
import { useReviewStore } from './store'

function setup(): void {
  const review = useReviewStore()
  const checkouts = useCheckoutsStore()
  const title = (): string =>
    review.target ? t('governNamed', { project: checkouts.labelOf(review.target) }) : t('govern')
  const run = (): unknown =>
    previewWrite(
      'govern',
      {},
      { title: title(), done: t('governed'), nothing: t('governNothing'), projectId: review.target?.id },
    )
  useCommands([{ id: 'vault.govern', title, icon: Landmark, menu: 'edit', enabled: () => !!review.target, run }])
}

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
  setup,
})
