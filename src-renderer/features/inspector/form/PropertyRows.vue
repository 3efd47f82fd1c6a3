<script setup lang="ts">
import { computed, nextTick, reactive, useTemplateRef } from 'vue'
import { FIELD_NAMES, fieldsOfType, isFieldName, NOTE_FIELDS, type FieldName } from '../../../../src-main/notes/schema'
import { useNavigationStore } from '../../../app/navigation'
import { labelOf } from '../labels'
import { engineText } from '../../../ui/engine-text/engine-text'
import { t } from '../messages'
import FieldControl from './FieldControl.vue'
import FormRow from './FormRow.vue'
import type { EditForm, Form } from './use-form'

const { form } = defineProps<{ form: Form; edit: EditForm }>()
const navigation = useNavigationStore()
const root = useTemplateRef('root')

/** Rows that stay although their field is not written: nothing enters the file until it has a value. */
const kept = reactive(new Set<FieldName>(['type', 'title']))
const written = computed(() => Map.groupBy(form.written, ({ key }) => key))
const hasOwnPanel = (name: string): boolean =>
  (name === 'source_evidence' && form.values.type !== 'session') || (name === 'checks' && form.values.type === 'rule')
// A new id must also reach the notes that name this one, so it is a rename and not an edit.
const isOffered = (name: string): boolean =>
  isFieldName(name) && !['id', 'source_evidence', 'checks'].includes(name) && !NOTE_FIELDS[name].managed

const editable = computed(() =>
  FIELD_NAMES.filter((name) => isOffered(name) && (kept.has(name) || written.value.has(name))),
)
const others = computed(() => form.written.filter(({ key }) => !isOffered(key) && !hasOwnPanel(key)))
const absent = computed(() =>
  (form.values.type ? fieldsOfType(form.values.type) : []).filter(
    (name) => isOffered(name) && !editable.value.includes(name),
  ),
)

function problemsOf(name: FieldName): string[] {
  return [...new Set(written.value.get(name)?.flatMap(({ problems }) => problems.map(engineText)))]
}

async function addRow({ target }: Event): Promise<void> {
  if (!(target instanceof HTMLSelectElement) || !isFieldName(target.value)) return
  const name = target.value
  target.value = ''
  kept.add(name)
  await nextTick()
  root.value?.querySelector<HTMLElement>(`[data-field="${name}"] :is(input, textarea, select)`)?.focus()
}
</script>

<template>
  <div ref="root">
    <FormRow
      v-for="field in editable"
      :key="field"
      :data-field="field"
      :label="labelOf(field)"
      :hint="field"
      :stacked="['scores', 'applicability'].includes(NOTE_FIELDS[field].kind)"
      @focusin="kept.add(field)"
    >
      <FieldControl :field :values="form.values" :edit />
      <p v-for="message in problemsOf(field)" :key="message" class="problem">{{ message }}</p>
    </FormRow>
    <FormRow
      v-for="({ key, source, line }, index) in others"
      :key="index"
      :label="isFieldName(key) ? labelOf(key) : key"
      :hint="key"
    >
      <button
        type="button"
        class="field mono source"
        :title="t('editInText')"
        @click="navigation.openNote(form.path, { line })"
      >
        {{ source || '—' }}
      </button>
    </FormRow>
  </div>
  <select v-if="absent.length" class="field muted" :aria-label="t('addProperty')" @change="addRow">
    <option value="">{{ t('addProperty') }}</option>
    <option v-for="name in absent" :key="name" :value="name">{{ labelOf(name) }}</option>
  </select>
</template>

<style scoped>
.problem {
  padding: 0 var(--space-2) var(--space-1);
  color: var(--danger);
  font-size: var(--font-meta);
  overflow-wrap: anywhere;
}

.source {
  display: block;
  max-height: 112px;
  overflow: hidden;
  white-space: pre-line;
  overflow-wrap: anywhere;
}
</style>
