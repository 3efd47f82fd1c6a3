<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import type { Failure } from '../../../../src-main/base/errors'
import { useNavigationStore } from '../../../app/navigation'
import { engineText } from '../../../ui/engine-text/engine-text'
import { t } from '../messages'
import { provideFormEditor, type EditForm, type Form } from './use-form'

/** Gives its fields the way to edit one note, and says why an edit was refused. Key it by the note's path. */
const { form, warnUnreadable = false } = defineProps<{ form: Form; warnUnreadable?: boolean }>()
defineSlots<{ default(props: { edit: EditForm }): unknown }>()
const navigation = useNavigationStore()
const editor = provideFormEditor(form.path, () => form.head)
const refusal = shallowRef<Failure>()
const edit: EditForm = async (change) => (refusal.value = await editor.edit(change))
const failure = computed(() => refusal.value ?? (warnUnreadable ? form.unreadable : null))
watch(
  () => !form.unreadable,
  () => (refusal.value = undefined),
)
</script>

<template>
  <div class="form" @focusin="editor.prepare">
    <p v-if="failure" class="failure" role="alert">
      {{ engineText(failure) }}
      <button v-if="failure.line" type="button" @click="navigation.openNote(form.path, { line: failure.line })">
        {{ t('goToLine', { line: failure.line }) }}
      </button>
    </p>
    <slot :edit />
  </div>
</template>

<style scoped>
.form {
  display: flex;
  flex-direction: column;
  gap: var(--space-1);
}

.failure {
  position: sticky;
  top: 0;
  z-index: 1;
  padding: var(--space-2);
  border-radius: var(--radius);
  background: var(--danger-surface);
  color: var(--danger);
  overflow-wrap: anywhere;
}

.failure button {
  font-weight: 600;
  text-decoration: underline;
}

/* A form of twenty boxes is noise: a control shows its edge only when it is approached. */
.form :deep(.field) {
  width: 100%;
  border-color: transparent;
  background: none;
}

.form :deep(.field:hover),
.form :deep(.field:focus) {
  border-color: var(--border-strong);
  background: var(--surface);
}

.form :deep(.field[aria-invalid='true']) {
  border-color: var(--danger);
}

.form :deep(option) {
  background: var(--surface-raised);
  color: var(--text);
}
</style>
