<script setup lang="ts">
import { computed } from 'vue'
import type { Failure } from '../../../../src-main/base/errors'
import NoteLink from '../../../app/NoteLink.vue'
import CodeLink from '../../code/CodeLink.vue'
import { t } from '../messages'
import RemoveButton from './RemoveButton.vue'
import SuggestInput from './SuggestInput.vue'
import type { SuggestionSource } from './suggestions'

/** Words, paths or notes as chips. With `single`, the picker is offered only while there is none. `literal` text is one item, as typed. */
const {
  items,
  onAdd,
  source = undefined,
  ownId = '',
  single = false,
  literal = false,
} = defineProps<{
  label: string
  items: string[]
  source?: SuggestionSource
  ownId?: string
  single?: boolean
  literal?: boolean
  /** A prop, since an event could not answer with a refusal. */
  onAdd: (item: string) => Promise<Failure | undefined>
}>()
const emit = defineEmits<{ remove: [item: string] }>()
const taken = computed(() => [...items, ownId])

async function add(text: string): Promise<Failure | undefined> {
  const added = literal || source ? [text] : text.split(/[,，、]/).flatMap((item) => item.trim() || [])
  return (await Promise.all(added.map(onAdd))).find(Boolean)
}
</script>

<template>
  <div class="list" role="group" :aria-label="label">
    <span v-for="item in items" :key="item" class="chip">
      <NoteLink v-if="typeof source === 'object'" :id="item" />
      <CodeLink v-else-if="source === 'files'" :path="item" />
      <span v-else class="truncate" :title="item">{{ item }}</span>
      <RemoveButton :item @click="emit('remove', item)" />
    </span>
    <SuggestInput
      v-if="!single || !items.length"
      class="adder"
      :label="t('addTo', { field: label })"
      :placeholder="t(single ? 'choose' : 'add')"
      :source
      :taken
      :literal
      @pick="add"
    />
  </div>
</template>

<style scoped>
.list {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0 var(--space-1);
}

.chip {
  display: flex;
  align-items: center;
  max-width: 100%;
  margin: 3px 0;
  padding-left: 6px;
  border-radius: var(--radius);
  background: var(--surface-hover);
}

.adder {
  flex: 1 1 64px;
  min-width: 0;
}
</style>
