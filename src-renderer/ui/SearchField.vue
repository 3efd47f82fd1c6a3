<script setup lang="ts">
import { Search, X } from '@lucide/vue'
import { useTemplateRef } from 'vue'
import { t } from './messages'

defineProps<{ label: string }>()
const text = defineModel<string>({ required: true })
const input = useTemplateRef('input')

function focus(): void {
  input.value?.focus()
  input.value?.select()
}

function clear(event: Event): void {
  if (!text.value || (event instanceof KeyboardEvent && event.isComposing)) return
  event.stopPropagation()
  text.value = ''
  focus()
}

defineExpose({ focus })
</script>

<template>
  <div class="search-field">
    <Search />
    <input
      ref="input"
      v-model="text"
      role="searchbox"
      :aria-label="label"
      :placeholder="label"
      spellcheck="false"
      @keydown.esc="clear"
    />
    <button v-if="text" type="button" tabindex="-1" :aria-label="t('clear')" @click="clear"><X /></button>
  </div>
</template>

<style scoped>
.search-field {
  display: flex;
  align-items: center;
  gap: 6px;
  min-width: 0;
  height: var(--row);
  padding: 0 6px;
  border: 1px solid var(--border);
  border-radius: var(--radius);
  background: var(--surface);
  color: var(--text-muted);
}

.search-field:focus-within {
  outline: 2px solid var(--accent);
  outline-offset: -1px;
}

input {
  flex: 1;
  width: 100%;
  min-width: 0;
  padding: 0;
  border: 0;
  outline: 0;
  background: none;
  color: var(--text);
  text-overflow: ellipsis;
}

button {
  display: grid;
}
</style>
