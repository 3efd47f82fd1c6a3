import { Scale } from '@lucide/vue'
import { defineFeature } from '../../app/feature'
import { t } from './messages'

export default defineFeature({
  views: [{ id: 'rules', title: () => t('title'), icon: Scale, order: 46, load: () => import('./RulesView.vue') }],
})
