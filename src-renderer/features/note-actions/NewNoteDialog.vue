<script setup lang="ts">
import { computed, reactive, ref } from 'vue'
import { FILED_TYPES } from '../../../src-main/notes/layout'
import { currentLanguage } from '../../ui/i18n'
import { useNavigationStore } from '../../app/navigation'
import { useOutlineStore } from '../../app/outline'
import WriteDialog from '../../app/writes/WriteDialog.vue'
import { typeLabel } from '../../ui/node-types'
import SegmentedControl from '../../ui/SegmentedControl.vue'
import SuggestInput from '../inspector/form/SuggestInput.vue'
import { typedValue } from '../inspector/form/team-fields'
import { t } from './messages'
import RequiredField from './RequiredField.vue'

const navigation = useNavigationStore()
const outline = useOutlineStore()
const types = computed(() =>
  [...FILED_TYPES, ...outline.teamTypes.map(({ type }) => type)].map((value) => ({ value, label: typeLabel(value) })),
)
const type = ref<string>('rule')
const title = ref('')
const summary = ref('')
const practice = ref(navigation.subject?.type === 'practice' ? navigation.subject.id : '')

const required = computed(() =>
  (outline.types.find((known) => known.type === type.value)?.fields ?? []).filter(
    (field) => field.origin === 'team' && field.required && field.kind !== 'data' && field.default === undefined,
  ),
)
/** By type and field. */
const typed = reactive(new Map<string, string>())
const textOf = (name: string): string => typed.get(`${type.value}/${name}`) ?? ''
const fields = computed(() => {
  const given = required.value.filter(({ name, kind }) => textOf(name) || kind === 'boolean')
  return Object.fromEntries(
    given.map((field) => {
      const value = typedValue(field, textOf(field.name))
      return [field.name, field.kind === 'ids' || field.kind === 'words' ? [value] : value]
    }),
  )
})
</script>

<template>
  <WriteDialog
    name="createNote"
    :input="title.trim() ? { type, title, summary, practice, fields, lang: currentLanguage() } : undefined"
    :title="t('newNote')"
    :confirm="t('create')"
    :done="t('created', { title })"
    @applied="navigation.openNote($event.path)"
  >
    <div class="form-row">
      <span>{{ t('type') }}</span>
      <div class="types"><SegmentedControl v-model="type" :label="t('type')" :options="types" /></div>
    </div>
    <label class="form-row">{{ t('title') }}<input v-model="title" class="field" data-autofocus /></label>
    <label class="form-row">
      {{ t('summary') }}
      <input v-model="summary" class="field" :placeholder="t('summaryHint')" />
    </label>
    <div v-if="type === 'option'" class="form-row">
      <span>{{ typeLabel('practice') }}</span>
      <SuggestInput
        :label="typeLabel('practice')"
        :source="['practice']"
        :value="practice"
        :placeholder="t('pickNote')"
        @pick="practice = $event"
        @clear="practice = ''"
      />
    </div>
    <RequiredField
      v-for="field in required"
      :key="`${type}/${field.name}`"
      :field
      :model-value="textOf(field.name)"
      @update:model-value="typed.set(`${type}/${field.name}`, $event)"
    />
  </WriteDialog>
</template>

<style scoped>
/* A team may have more types than fit on a line. */
.types :deep(.segmented) {
  flex-wrap: wrap;
  height: auto;
}

.types :deep(.segment) {
  height: calc(var(--row) - 4px);
}
</style>
