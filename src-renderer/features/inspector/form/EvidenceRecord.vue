<script setup lang="ts">
import { Pencil } from '@lucide/vue'
import { computed, ref } from 'vue'
import type { FormEdit } from '../../../../src-main/notes/form'
import { readDate } from '../../../../src-main/base/text/dates'
import IconButton from '../../../ui/IconButton.vue'
import CodeLink from '../../code/CodeLink.vue'
import { labelOf } from '../labels'
import { t } from '../messages'
import DraftInput from './DraftInput.vue'
import FormRow from './FormRow.vue'
import RemoveButton from './RemoveButton.vue'
import SuggestInput from './SuggestInput.vue'
import type { EditForm } from './use-form'

const { record, index, edit } = defineProps<{
  record: Record<string, string>
  index: number
  edit: EditForm
}>()
const emit = defineEmits<{ repoint: [path: string] }>()
const TEXT_KEYS = ['reason', 'observed_pattern', 'stability']
const editing = ref(false)
const path = computed(() => record.path ?? '')
const verified = computed(() => readDate(record.last_verified_at ?? ''))
const others = computed(() =>
  Object.entries(record).filter(([key]) => !['path', 'symbol', 'last_verified_at', ...TEXT_KEYS].includes(key)),
)

function setting(key: string, text: string): FormEdit {
  return { action: 'set-evidence', index, path: path.value, key, value: text || null }
}

function setPath(to: string): ReturnType<EditForm> {
  emit('repoint', to)
  return edit(setting('path', to))
}
</script>

<template>
  <div class="record" role="group" :aria-label="path">
    <div class="heading">
      <span class="citation"><CodeLink :path :symbol="record.symbol || undefined" /></span>
      <IconButton :icon="Pencil" :label="t('edit', { item: path })" :pressed="editing" @click="editing = !editing" />
      <RemoveButton :item="path" @click="edit({ action: 'remove-evidence', index, path })" />
    </div>
    <div v-if="editing" class="fields">
      <FormRow :label="labelOf('path')"
        ><SuggestInput source="files" placeholder="" :label="labelOf('path')" :value="path" @pick="setPath"
      /></FormRow>
      <FormRow :label="labelOf('symbol')" hint="symbol">
        <SuggestInput
          :source="{ symbolsOf: path }"
          placeholder=""
          :label="labelOf('symbol')"
          :value="record.symbol ?? ''"
          @pick="edit(setting('symbol', $event))"
          @clear="edit(setting('symbol', ''))"
        />
      </FormRow>
      <FormRow v-for="key in TEXT_KEYS" :key :label="labelOf(key)" :hint="key">
        <DraftInput :label="labelOf(key)" :value="record[key] ?? ''" :to-edit="(text) => setting(key, text)" />
      </FormRow>
      <FormRow :label="labelOf('last_verified_at')">
        <DraftInput
          type="date"
          :label="labelOf('last_verified_at')"
          :value="'date' in verified ? verified.date : ''"
          :to-edit="(text) => setting('last_verified_at', text)"
        />
      </FormRow>
      <FormRow v-for="[key, text] in others" :key :label="key"
        ><p class="field mono other">{{ text }}</p></FormRow
      >
    </div>
    <p v-else-if="record.reason" class="meta other">{{ record.reason }}</p>
  </div>
</template>

<style scoped>
.heading {
  display: flex;
  align-items: center;
}

.citation {
  flex: 1;
  min-width: 0;
}

.fields {
  padding-left: var(--space-2);
  border-left: 1px solid var(--border);
}

.other {
  overflow-wrap: anywhere;
}
</style>
