import { Table2 } from '@lucide/vue'
import { defineFeature } from '../../app/feature'
import { t } from './messages'

export default defineFeature({
  views: [{ id: 'table', title: () => t('title'), icon: Table2, order: 44, load: () => import('./TableView.vue') }],
})
