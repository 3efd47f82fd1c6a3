import { House } from '@lucide/vue'
import { defineFeature } from '../../app/feature'
import { t } from './messages'

export default defineFeature({
  views: [
    { id: 'overview', title: () => t('title'), icon: House, order: 10, load: () => import('./OverviewView.vue') },
  ],
})
