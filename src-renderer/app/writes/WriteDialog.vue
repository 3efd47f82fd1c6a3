<script setup lang="ts" generic="N extends WriteName">
import { FileDiff } from '@lucide/vue'
import { refDebounced } from '@vueuse/core'
import { computed, ref, shallowRef, useId, watch } from 'vue'
import type { Failure } from '../../../src-main/base/errors'
import type { Input, Output } from '../../../src-main/operations/table'
import type { Written } from '../../../src-main/subjects/define'
import { useDocumentsStore } from '../documents/store'
import { useProjectsStore } from '../projects/store'
import { engineText } from '../../ui/engine-text/engine-text'
import EmptyState from '../../ui/EmptyState.vue'
import LoadingState from '../../ui/LoadingState.vue'
import UiButton from '../../ui/UiButton.vue'
import UiDialog from '../../ui/UiDialog.vue'
import { useOperation } from '../use-operation'
import ChangePreview from './ChangePreview.vue'
import { t } from './messages'
import { announceWrite, applyWrite, type WriteName } from './write'
import WriteTarget from './WriteTarget.vue'

/**
 * A write's diff, which follows `input` and the project's files, above the button that applies it. The slot takes the
 * form from which `input` is made; leave `input` undefined while that form is incomplete.
 */
const props = defineProps<{
  name: N
  input: Input<N> | undefined
  title: string
  done: string
  confirm?: string
  nothing?: string
  projectId?: string
}>()
const emit = defineEmits<{ applied: [answer: Output<N>]; close: [] }>()

const TYPING_MS = 150
const formId = useId()
// Fixed at the start, so that switching projects cannot aim the write at another.
const { readyId } = useProjectsStore()
const target = computed(() => props.projectId ?? readyId)
const saved = ref(false)
const applying = ref(false)
const refusal = shallowRef<Failure>()
const typed = refDebounced(
  computed(() => props.input),
  TYPING_MS,
)
const preview = useOperation(
  props.name,
  () => (saved.value && !applying.value ? typed.value : undefined),
  () => target.value,
  { dryRun: true },
)
const change = computed(() => (preview.data.value as Written | undefined)?.change)
const extent = computed(() => {
  const { versions, unshown = 0 } = change.value ?? {}
  const files = versions && t('files', { n: versions.length + unshown })
  return versions && unshown ? `${files ?? ''} · ${t('firstShown', { n: versions.length })}` : files
})
const failure = computed(() => refusal.value ?? preview.error.value)
// Enter may come before the preview of what was just typed, and then the write itself gives any refusal.
const isCurrent = computed(() => JSON.stringify(typed.value) === JSON.stringify(props.input) && !preview.pending.value)
const isBlocked = computed(() => saved.value && isCurrent.value && !change.value)
const canApply = computed(() => props.input !== undefined && !applying.value && !isBlocked.value)

void useDocumentsStore()
  .saveAll()
  .then(() => (saved.value = true))
watch([typed, target], () => (refusal.value = undefined))

async function apply(): Promise<void> {
  const projectId = target.value
  if (!projectId || props.input === undefined || !canApply.value) return
  const { done } = props
  applying.value = true
  const result = await applyWrite(projectId, props.name, props.input)
  if (result.ok) {
    announceWrite(done, projectId, result.value)
    emit('applied', result.value)
    emit('close')
  } else {
    refusal.value = result.error
    applying.value = false
  }
}
</script>

<template>
  <UiDialog :open="true" :title :width="760" @update:open="emit('close')">
    <form :id="formId" class="write-form" @submit.prevent="apply">
      <slot />
      <slot v-if="preview.data.value && !failure" name="notice" :planned="preview.data.value" />
      <p v-if="failure" class="failure" role="alert">{{ engineText(failure) }}</p>
      <ChangePreview v-else-if="change?.versions" class="preview" :versions="change.versions" />
      <EmptyState v-else-if="change === null" :message="nothing ?? t('nothing')" />
      <LoadingState v-else-if="input !== undefined" />
      <EmptyState v-else class="muted" :icon="FileDiff" :message="t('incomplete')" />
    </form>
    <template #actions>
      <WriteTarget :project-id="target" :detail="extent" />
      <UiButton @click="emit('close')">{{ t('cancel') }}</UiButton>
      <UiButton
        variant="primary"
        type="submit"
        :form="formId"
        :disabled="!canApply"
        :data-autofocus="$slots.default ? undefined : ''"
      >
        {{ confirm ?? t('apply') }}
      </UiButton>
    </template>
  </UiDialog>
</template>

<style scoped>
.write-form {
  display: flex;
  flex-direction: column;
  gap: var(--space-3);
  min-height: 240px;
  max-height: calc(78vh - 120px);
}

.write-form > .preview {
  flex: 0 1 auto;
}

.write-form :slotted(.form-row) {
  display: grid;
  flex: none;
  grid-template-columns: 120px minmax(0, 1fr);
  align-items: center;
  gap: var(--space-2);
}

.write-form :deep(.form-row input:not([type='date'])) {
  width: 100%;
}

.write-form :deep([type='date']) {
  justify-self: start;
}

.failure {
  padding: var(--space-2) var(--space-3);
  border-radius: var(--radius);
  background: var(--danger-surface);
  color: var(--danger);
  overflow-wrap: anywhere;
}
</style>
