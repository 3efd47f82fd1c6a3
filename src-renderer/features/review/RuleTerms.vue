<script setup lang="ts">
import { computed } from 'vue'
import type { ReviewItem } from '../../../src-main/subjects/review/review-items'
import CaptionedBlock from './CaptionedBlock.vue'
import { t } from './messages'

/** What a person puts in force by accepting a rule, under the names that `pk remember` takes. */
const { rule } = defineProps<{ rule: NonNullable<ReviewItem['rule']> }>()

const lines = computed(() => {
  const { always, paths, code, commands, requests } = rule.triggers
  return [
    ...(always ? ['always'] : []),
    ...Object.entries({ paths, code, commands, requests, checks: rule.checks }).flatMap(([name, list]) =>
      list.length > 0 ? `${name}: ${JSON.stringify(list)}` : [],
    ),
  ]
})
</script>

<template>
  <p v-if="rule.strong">{{ t('becomesStrong') }}</p>
  <CaptionedBlock v-if="lines.length">
    <template #caption>{{ t('triggersAndChecks') }}</template>
    <code v-for="line in lines" :key="line">{{ line }}</code>
  </CaptionedBlock>
</template>

<style scoped>
code {
  overflow-wrap: anywhere;
}
</style>
