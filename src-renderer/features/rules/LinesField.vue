<script setup lang="ts">
import { ref, watch } from 'vue'
import { unique } from '../../../src-main/base/text/order'
import { isSameValue } from '../../../src-main/base/text/same-value'

/** A list with one item on each line. `literal` keeps spaces, as the one in `var ` is part of the code to look for. */
const { literal = false } = defineProps<{ label: string; literal?: boolean }>()
const items = defineModel<string[]>({ required: true })
const text = ref(items.value.join('\n'))
const typed = (): string[] =>
  unique(text.value.split('\n').flatMap((line) => (line.trim() ? [literal ? line : line.trim()] : [])))

function type(value: string): void {
  text.value = value
  items.value = typed()
}

watch(items, (now) => isSameValue(now, typed()) || (text.value = now.join('\n')))
</script>

<template>
  <textarea
    class="field"
    rows="1"
    spellcheck="false"
    :aria-label="label"
    :value="text"
    @input="type(($event.target as HTMLTextAreaElement).value)"
  />
</template>

<style scoped>
textarea {
  display: block;
  width: 100%;
  max-height: calc(5.5lh + 10px);
  padding-block: 4px;
  field-sizing: content;
  resize: none;
}

textarea::placeholder {
  font: var(--font-meta) / 1.5 var(--font);
}
</style>
