import { Package } from '@lucide/vue'
import { defineFeature } from '../../app/feature'
import { t } from './messages'

export default defineFeature({
  views: [{ id: 'bundle', title: () => t('title'), icon: Package, order: 50, load: () => import('./BundleView.vue') }],
})
