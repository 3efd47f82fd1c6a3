<script setup lang="ts">
import { computed, nextTick, reactive, useTemplateRef } from 'vue'
import { canonicalKey } from '../../../../src-main/notes/front-matter/tree'
import { isBuiltInType } from '../../../../src-main/notes/layout'
import { FIELD_NAMES, fieldsOfType, isFieldName, NOTE_FIELDS, type FieldName } from '../../../../src-main/notes/schema'
import { fieldWritten } from '../../../../src-main/notes/team/team-schema'
import { builtInField } from '../../../../src-main/subjects/schemas/built-in-field'
import type { TypeField } from '../../../../src-main/subjects/schemas/note-types'
import { useNavigationStore } from '../../../app/navigation'
import { useOutlineStore } from '../../../app/outline'
import { showNewField } from '../../schemas/dialogs'
import { fieldLabel, labelOf } from '../labels'
import { engineText } from '../../../ui/engine-text/engine-text'
import { t } from '../messages'
import FieldControl from './FieldControl.vue'
import FormRow from './FormRow.vue'
import { fitsControl } from './team-fields'
import type { EditForm, Form } from './use-form'

const { form } = defineProps<{ form: Form; edit: EditForm }>()
const navigation = useNavigationStore()
const outline = useOutlineStore()
const root = useTemplateRef('root')

const NEW_FIELD = ' new'

/** Rows that stay although their field is not written: nothing enters the file until it has a value. */
const kept = reactive(new Set<string>(['type', 'title']))
const written = computed(() => Map.groupBy(form.written, ({ key }) => key))
const ofType = computed(() => outline.types.find(({ type }) => type === form.values.type)?.fields ?? [])
const teamFields = computed(() => ofType.value.filter(({ origin }) => origin === 'team'))
const hasOwnPanel = (name: string): boolean =>
  (name === 'source_evidence' && form.values.type !== 'session') || (name === 'checks' && form.values.type === 'rule')
// A new id must also reach the notes that name this one, so it is a rename and not an edit.
const isOffered = (name: string): boolean =>
  isFieldName(name) && !['id', 'source_evidence', 'checks'].includes(name) && !NOTE_FIELDS[name].managed

function builtIn(name: FieldName): TypeField {
  const ofThisType = ofType.value.find((field) => field.name === name)
  // A note can become any built-in type, but a team's type goes with its folder.
  const isFree = name === 'type' && isBuiltInType(form.values.type ?? 'rule')
  return ofThisType && !isFree ? ofThisType : builtInField(name)
}

function valueOf({ name }: TypeField): Form['team'][string] | Form['values'][FieldName] {
  if (isFieldName(name)) return form.values[name]
  return Object.hasOwn(form.team, name) ? form.team[name] : undefined
}

/** The team's fields are all shown, right after the summary. */
const editable = computed(() => {
  const own = FIELD_NAMES.filter(isOffered)
    .map(builtIn)
    .filter(({ name, required }) => required || kept.has(name) || written.value.has(name))
  const opening = own.filter(({ name }) => ['type', 'title', 'summary'].includes(name)).length
  return own.toSpliced(opening, 0, ...teamFields.value.filter((field) => fitsControl(field, valueOf(field))))
})
const others = computed(() =>
  form.written.filter(({ key }) => !isOffered(key) && !hasOwnPanel(key) && !fieldWritten(editable.value, key)),
)
const absent = computed(() =>
  (form.values.type ? fieldsOfType(form.values.type) : []).filter(
    (name) => isOffered(name) && !fieldWritten(editable.value, name),
  ),
)

function violationsOf(name: string): Form['violations'] {
  return form.violations.filter(({ field = '' }) => canonicalKey(field) === canonicalKey(name))
}

function problemsOf(name: string): string[] {
  const unread = written.value.get(name)?.flatMap(({ problems }) => problems) ?? []
  return [...new Set([...unread, ...violationsOf(name)].map(engineText))]
}

async function addRow({ target }: Event): Promise<void> {
  if (!(target instanceof HTMLSelectElement)) return
  const name = target.value
  target.value = ''
  if (name === NEW_FIELD) return showNewField(form.values.type)
  if (!isFieldName(name)) return
  kept.add(name)
  await nextTick()
  root.value?.querySelector<HTMLElement>(`[data-field="${name}"] :is(input, textarea, select)`)?.focus()
}
</script>

<template>
  <div ref="root">
    <FormRow
      v-for="field in editable"
      :key="field.name"
      :data-field="field.name"
      :label="fieldLabel(field)"
      :hint="[field.name, field.description].filter(Boolean).join(': ')"
      :stacked="['scores', 'applicability'].includes(field.kind)"
      @focusin="kept.add(field.name)"
    >
      <FieldControl :definition="field" :value="valueOf(field)" :own-id="form.values.id" :edit />
      <p v-for="message in problemsOf(field.name)" :key="message" class="problem">{{ message }}</p>
    </FormRow>
    <FormRow
      v-for="({ key, source, line }, index) in others"
      :key="index"
      :label="isFieldName(key) ? labelOf(key) : (fieldWritten(teamFields, key)?.title ?? key)"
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
      <p v-for="(violation, n) in violationsOf(key)" :key="n" class="problem">{{ engineText(violation) }}</p>
    </FormRow>
  </div>
  <select v-if="form.values.type" class="field muted" :aria-label="t('addProperty')" @change="addRow">
    <option value="">{{ t('addProperty') }}</option>
    <option v-for="name in absent" :key="name" :value="name">{{ labelOf(name) }}</option>
    <option :value="NEW_FIELD">{{ t('newField') }}</option>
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
