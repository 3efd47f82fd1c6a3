<script setup lang="ts">
import { onBeforeUnmount, onMounted, useTemplateRef, watch } from 'vue'

/**
 * A text, number or date control that hands in its value at a pause in typing, on Enter and on leaving. Nothing is handed
 * in while an input method composes, and `value` never overwrites what is being typed.
 */
const { value, type = 'text' } = defineProps<{ value: string; label: string; type?: 'text' | 'number' | 'date' }>()
const emit = defineEmits<{ commit: [text: string] }>()
const PAUSE_MS = 300
const control = useTemplateRef<HTMLInputElement | HTMLTextAreaElement>('control')
let timer: ReturnType<typeof setTimeout> | undefined
let composing = false
/** Since it took the focus. */
let typedIn = false
let unsent = false
let valueWaiting = false

function showValue(): void {
  valueWaiting = typedIn
  if (control.value && !typedIn) control.value.value = value
}

function commit(): void {
  clearTimeout(timer)
  if (!unsent || composing || !control.value?.validity.valid) return
  unsent = valueWaiting = false
  emit('commit', control.value.value)
}

function onInput(): void {
  typedIn = unsent = true
  clearTimeout(timer)
  // Emptying a field removes it, which someone who is about to retype it does not mean.
  if (control.value?.value) timer = setTimeout(commit, PAUSE_MS)
}

function setComposing(now: boolean): void {
  composing = now
  onInput()
}

function onEnter(event: KeyboardEvent): void {
  if (event.isComposing || composing) return
  event.preventDefault()
  commit()
}

function onBlur(): void {
  commit()
  typedIn = false
  if (valueWaiting) showValue()
}

watch(() => value, showValue)
onMounted(showValue)
onBeforeUnmount(commit)
</script>

<template>
  <component
    :is="type === 'text' ? 'textarea' : 'input'"
    ref="control"
    class="field"
    v-bind="
      {
        text: { rows: 1, spellcheck: false },
        number: { type, step: 'any' },
        date: { type, min: '1000-01-01', max: '9999-12-31' },
      }[type]
    "
    :aria-label="label"
    @input="onInput"
    @compositionstart="setComposing(true)"
    @compositionend="setComposing(false)"
    @keydown.enter.exact="onEnter"
    @blur="onBlur"
  />
</template>

<style scoped>
textarea {
  display: block;
  max-height: 160px;
  resize: none;
  field-sizing: content;
}
</style>
