<script setup lang="ts">
import { CircleAlert } from '@lucide/vue'
import { computed } from 'vue'
import type { Failure } from '../../src-main/base/errors'
import EmptyState from './EmptyState.vue'
import { t } from './messages'
import UiButton from './UiButton.vue'
import { engineText } from './engine-text/engine-text'

/** The slot replaces the "Try again" button. */
const { error, title = undefined } = defineProps<{ error: Failure; title?: string }>()
defineEmits<{ retry: [] }>()

const detail = computed(() => {
  const { file, line } = error
  const message = engineText(error)
  return !file || message.includes(file) ? message : `${file}${line ? `:${line}` : ''}: ${message}`
})
</script>

<template>
  <EmptyState class="failed-state" role="alert" :icon="CircleAlert" :message="title ?? t('failed')" :detail>
    <slot
      ><UiButton @click="$emit('retry')">{{ t('retry') }}</UiButton></slot
    >
  </EmptyState>
</template>

<style scoped>
.failed-state {
  --empty-icon: var(--danger);
}
</style>
