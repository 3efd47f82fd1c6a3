<script setup lang="ts">
import { computed, watchEffect } from 'vue'
import type { Failure } from '../../../src-main/base/errors'
import type { Input } from '../../../src-main/operations/table'
import { useOperation } from '../../app/use-operation'
import ChangePreview from '../../app/writes/ChangePreview.vue'
import { engineText } from '../../ui/engine-text/engine-text'
import EmptyState from '../../ui/EmptyState.vue'
import FailedState from '../../ui/FailedState.vue'
import LoadingState from '../../ui/LoadingState.vue'
import { t } from './messages'

const props = defineProps<{
  projectId: string
  name: 'install' | 'uninstall'
  input: Input<'install'>
  refusal?: Failure
}>()
const emit = defineEmits<{ changes: [any: boolean] }>()

const { data, error, refresh } = useOperation(
  props.name,
  () => props.input,
  () => props.projectId,
  { dryRun: true },
)
const hasChanges = computed(() => !!data.value && data.value.files.length + data.value.gitSettings.length > 0)
watchEffect(() => emit('changes', hasChanges.value))
</script>

<template>
  <FailedState v-if="error" :error @retry="refresh" />
  <LoadingState v-else-if="!data" />
  <template v-else>
    <p v-if="refusal" class="notice refusal" role="alert">{{ engineText(refusal) }}</p>
    <p v-for="{ message } in data.notices" :key="message" class="notice">{{ engineText(message) }}</p>
    <p v-for="key in data.gitSettings" :key class="meta">{{ t('gitSetting', { key }) }}</p>
    <ChangePreview v-if="hasChanges" :versions="data.versions" />
    <EmptyState v-else :message="t(name === 'install' ? 'nothingToInstall' : 'nothingToUninstall')" />
  </template>
</template>

<style scoped>
.notice {
  padding: var(--space-2) var(--space-3);
  border-radius: var(--radius);
  background: var(--warning-surface);
  overflow-wrap: anywhere;
  user-select: text;
}

.refusal {
  background: var(--danger-surface);
  color: var(--danger);
}
</style>
