<script setup lang="ts">
import { shallowRef } from 'vue'
import type { Result } from '../../../src-main/base/errors'
import type { Target } from '../../../src-main/subjects/connect/targets'
import type { Output } from '../../../src-main/operations/table'
import { call } from '../../app/bridge'
import { engineText } from '../../ui/engine-text/engine-text'
import FailedState from '../../ui/FailedState.vue'
import LoadingState from '../../ui/LoadingState.vue'
import UiBadge from '../../ui/UiBadge.vue'
import { t } from './messages'

const TONES = { ok: 'success', waiting: 'accent', warning: 'warning', error: 'danger' } as const

const { projectId, target } = defineProps<{ projectId: string; target: Target }>()
const result = shallowRef<Result<Output<'doctor'>>>()

/** Asked once, and not on every change to the project: it starts several processes. */
async function run(): Promise<void> {
  result.value = undefined
  result.value = await call(projectId, 'doctor', { target })
}
void run()
</script>

<template>
  <LoadingState v-if="!result" />
  <FailedState v-else-if="!result.ok" :error="result.error" @retry="run" />
  <ul v-else tabindex="0" :aria-label="t('results')">
    <li v-for="{ status, message } in result.value.checks" :key="message">
      <UiBadge :tone="TONES[status]">{{ t(status) }}</UiBadge>
      <span>{{ engineText(message) }}</span>
    </li>
  </ul>
</template>

<style scoped>
ul {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  align-content: start;
  gap: var(--space-3);
  margin: 0;
  padding: 0;
  overflow-y: auto;
  overflow-wrap: anywhere;
  user-select: text;
}

li {
  display: grid;
  grid-column: 1 / -1;
  grid-template-columns: subgrid;
  place-items: baseline start;
}
</style>
