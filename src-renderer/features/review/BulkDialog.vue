<script setup lang="ts">
import type { Output } from '../../../src-main/operations/table'
import type { ReviewAction } from '../../../src-main/subjects/review/review-action'
import WriteDialog from '../../app/writes/WriteDialog.vue'
import { t } from './messages'

/** Previews many decisions as one change. One that clashes is named, and does not hold up the rest. */
const { titles } = defineProps<{
  decisions: ReviewAction[]
  /** Of the decisions' items, by id. */
  titles: Map<string, string>
  projectId: string
  title: string
  confirm: string
  done: string
}>()
defineEmits<{ applied: [answer: Output<'decide'>]; close: [] }>()

const named = ({ skipped }: Output<'decide'>): string => skipped.map(({ id }) => titles.get(id) || id).join(', ')
</script>

<template>
  <WriteDialog
    name="decide"
    :input="{ decisions, leaveMisfits: true }"
    :project-id
    :title
    :confirm
    :done
    @applied="$emit('applied', $event)"
    @close="$emit('close')"
  >
    <template #notice="{ planned }">
      <p v-if="planned.skipped.length" class="left" role="status">{{ t('leftForYou', { titles: named(planned) }) }}</p>
    </template>
  </WriteDialog>
</template>

<style scoped>
.left {
  padding: var(--space-2) var(--space-3);
  border-radius: var(--radius);
  background: var(--warning-surface);
}
</style>
