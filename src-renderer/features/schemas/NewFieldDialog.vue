<script setup lang="ts">
import { computed, ref } from 'vue'
import { LIST_SEPARATOR } from '../../../src-main/notes/schema'
import { NEW_FIELD_KINDS, type NewField } from '../../../src-main/subjects/schemas/new-field'
import { useOutlineStore } from '../../app/outline'
import WriteDialog from '../../app/writes/WriteDialog.vue'
import { typeLabel } from '../../ui/node-types'
import SegmentedControl from '../../ui/SegmentedControl.vue'
import FailingNotes from './FailingNotes.vue'
import { t } from './messages'
import { useKey } from './use-key'

const { initialType = undefined } = defineProps<{ initialType?: string }>()
const outline = useOutlineStore()
const kinds = computed(() => NEW_FIELD_KINDS.map((value) => ({ value, label: t(value) })))
const type = ref(outline.types.find((known) => known.type === initialType)?.type ?? 'rule')
const title = ref('')
const name = useKey(title)
const kind = ref<NewField['kind']>('text')
const choices = ref('')
const target = ref('')
const description = ref('')
const many = ref(false)
const required = ref(false)

const input = computed((): NewField | undefined => {
  const values = choices.value.split(LIST_SEPARATOR).flatMap((value) => value.trim() || [])
  if (!name.value.trim() || (kind.value === 'choice' && values.length === 0)) return undefined
  return {
    type: type.value,
    name: name.value,
    kind: kind.value,
    title: title.value,
    description: description.value,
    required: required.value,
    many: many.value && kind.value !== 'boolean',
    values,
    target: target.value || undefined,
  }
})
</script>

<template>
  <WriteDialog name="addField" :input :title="t('newField')" :confirm="t('addField')" :done="t('fieldAdded', { name })">
    <div class="pair">
      <label class="form-row">{{ t('label') }}<input v-model="title" class="field" data-autofocus /></label>
      <label class="form-row">{{ t('key') }}<input v-model="name" class="field mono" spellcheck="false" /></label>
    </div>
    <div class="pair">
      <label class="form-row">
        {{ t('type') }}
        <select v-model="type" class="field">
          <option v-for="one in outline.types" :key="one.type" :value="one.type">{{ typeLabel(one.type) }}</option>
        </select>
      </label>
      <div class="flags">
        <label><input v-model="required" type="checkbox" />{{ t('required') }}</label>
        <label v-if="kind !== 'boolean'"><input v-model="many" type="checkbox" />{{ t('many') }}</label>
      </div>
    </div>
    <div class="form-row">
      <span>{{ t('holds') }}</span>
      <div><SegmentedControl v-model="kind" :label="t('holds')" :options="kinds" /></div>
    </div>
    <label v-if="kind === 'choice'" class="form-row">
      {{ t('values') }}
      <input v-model="choices" class="field" :placeholder="t('valuesHint')" />
    </label>
    <label v-if="kind === 'relation'" class="form-row">
      {{ t('target') }}
      <select v-model="target" class="field">
        <option value="">{{ t('anyType') }}</option>
        <option v-for="one in outline.types" :key="one.type" :value="one.type">{{ typeLabel(one.type) }}</option>
      </select>
    </label>
    <label class="form-row">
      {{ t('description') }}
      <input v-model="description" class="field" :placeholder="t('descriptionHint')" />
    </label>
    <template #notice="{ planned }"><FailingNotes :outcome="planned" /></template>
  </WriteDialog>
</template>

<style scoped>
.pair {
  display: grid;
  flex: none;
  grid-template-columns: 4fr 3fr;
  gap: var(--space-4);
}

.pair > .form-row:last-child {
  grid-template-columns: auto minmax(0, 1fr);
}

.flags,
.flags label {
  display: flex;
  align-items: center;
  gap: var(--space-2);
}

.flags {
  gap: var(--space-4);
}
</style>
