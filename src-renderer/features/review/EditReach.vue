<script setup lang="ts">
import { useElementVisibility } from '@vueuse/core'
import { useTemplateRef } from 'vue'
import type { ReviewItem } from '../../../src-main/subjects/review/review-items'
import CheckReach from './CheckReach.vue'
import TriggerReach from './TriggerReach.vue'

/** What a note would match once it is edited. Each search reads the project, so one of many waits until it is seen. */
const { lazy = false } = defineProps<{ projectId: string; rule: NonNullable<ReviewItem['rule']>; lazy?: boolean }>()
const isSeen = useElementVisibility(useTemplateRef('root'), { once: true, rootMargin: '200px' })
</script>

<template>
  <div ref="root" class="reach">
    <template v-if="isSeen || !lazy">
      <TriggerReach :project-id :paths="rule.triggers.paths" :except="rule.except" :code="rule.triggers.code" />
      <CheckReach v-if="rule.checks.length" :project-id :checks="rule.checks" />
    </template>
  </div>
</template>

<style scoped>
.reach {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-2);
}
</style>
