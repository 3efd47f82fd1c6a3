<script setup lang="ts">
import type { Check } from '../../../src-main/notes/schema'
import { useOperation } from '../../app/use-operation'
import { engineText } from '../../ui/engine-text/engine-text'
import PathText from '../../ui/PathText.vue'
import { t as checkText } from '../inspector/checks/messages'
import { t } from './messages'

/** Checks as they are written, each with the code that it forbids today. */
const { projectId, checks } = defineProps<{ projectId: string; checks: Check[] }>()
const { data, error } = useOperation(
  'checkMatches',
  () => ({ checks }),
  () => projectId,
)

const MAX_LISTED = 5
const PARTS = ['pattern', 'regex', 'command', 'language', 'paths', 'except', 'message'] as const
</script>

<template>
  <div
    v-for="{ check, found, number } in checks.map((check, n) => ({ check, found: data?.checks[n], number: n + 1 }))"
    :key="number"
    class="check"
    role="group"
    :aria-label="checkText('check', { number })"
  >
    <h4>{{ checkText('check', { number }) }}</h4>
    <p v-for="part in PARTS.filter((name) => check[name]?.length)" :key="part">
      <span class="muted">{{ checkText(part) }}: </span>
      <span :class="{ mono: part !== 'message' }">{{ [check[part]].flat().join(', ') }}</span>
    </p>
    <p v-if="found?.problem" class="warning">{{ engineText(found.problem) }}</p>
    <p v-else-if="check.command" class="meta">{{ checkText('onCommands') }}</p>
    <template v-else-if="found">
      <p :class="found.total ? 'warning' : 'meta'">
        {{ checkText('count', { total: found.total, files: found.files }) }}
      </p>
      <p v-for="({ path, line, text }, n) in found.matches.slice(0, MAX_LISTED)" :key="n" class="match">
        <PathText class="meta" :path="`${path}:${line}`" />
        <span class="mono truncate" :title="text">{{ text }}</span>
      </p>
      <p v-if="found.total > MAX_LISTED" class="meta">{{ t('more', { n: found.total - MAX_LISTED }) }}</p>
    </template>
  </div>
  <p v-if="error" class="warning">{{ engineText(error) }}</p>
  <p v-else-if="data?.complete === false" class="meta">{{ checkText('unfinished') }}</p>
</template>

<style scoped>
.check,
.match {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
}

.check {
  gap: 2px;
}

h4 {
  margin: 0;
  font: inherit;
  font-weight: 600;
}

.warning {
  color: var(--warning);
}
</style>
