<script setup lang="ts">
import { computed, onBeforeUnmount, onMounted, ref, shallowReactive, useId, useTemplateRef, watch } from 'vue'
import type { FormEdit } from '../../../../src-main/notes/form'
import { FormField } from '../../../app/documents/form-field'
import { engineText } from '../../../ui/engine-text/engine-text'
import { t } from '../messages'
import FieldReason from './FieldReason.vue'
import { useFormEditor } from './use-form'

/**
 * A text, number or date control that hands in its value at a pause in typing, on Enter and on leaving. Text that is
 * not taken stays, with the reason, until Esc. Nothing is handed in while an input method composes.
 */
const {
  value,
  toEdit,
  type = 'text',
} = defineProps<{
  value: string
  label: string
  toEdit: (text: string) => FormEdit
  type?: 'text' | 'number' | 'date'
}>()
defineOptions({ inheritAttrs: false })
const PAUSE_MS = 300
const ATTRIBUTES = {
  text: { rows: 1, spellcheck: false },
  number: { type: 'number', step: 'any' },
  date: { type: 'date', min: '1000-01-01', max: '9999-12-31' },
}
const reasonId = useId()
const form = useFormEditor()
const control = useTemplateRef<HTMLInputElement | HTMLTextAreaElement>('control')
const field = shallowReactive(
  new FormField(
    () => form?.prepare(),
    (text) => toEdit(text),
  ),
)
const unreadable = ref(false)
const reason = computed(() =>
  unreadable.value ? t(type === 'date' ? 'notADate' : 'notANumber') : field.refusal && engineText(field.refusal),
)
let timer: ReturnType<typeof setTimeout> | undefined
let composing = false

function showText(): void {
  const element = control.value
  if (!element || field.unsent || (element.value === field.text && element.validity.valid)) return
  const caret = element.selectionStart === element.value.length ? null : element.selectionStart
  element.value = field.text
  if (caret !== null) element.setSelectionRange(caret, caret)
}

function onInput(): void {
  if (!control.value) return
  const { value: text, validity } = control.value
  if (validity.valid) unreadable.value = false
  // Emptying a field removes it, which someone who is about to retype it does not mean.
  field.type(text, !validity.valid ? 'unreadable' : text && !composing ? 'ready' : 'unfinished')
  clearTimeout(timer)
  timer = setTimeout(() => field.flush(), PAUSE_MS)
}

function setComposing(now: boolean): void {
  composing = now
  onInput()
}

async function commit(): Promise<void> {
  // Half a date changes no value, and so comes with no input event.
  if (control.value?.validity.badInput) onInput()
  unreadable.value = field.unsent && control.value?.validity.valid === false
  if (!composing) await field.commit()
}

function onEnter(event: KeyboardEvent): void {
  if (event.isComposing || composing) return
  event.preventDefault()
  void commit()
}

function onEscape(event: KeyboardEvent): void {
  if (event.isComposing || !reason.value) return
  event.stopPropagation()
  unreadable.value = false
  field.revert()
  showText()
}

async function onBlur(): Promise<void> {
  await commit()
  if (document.activeElement !== control.value) field.tidy()
}

async function onRemoved(): Promise<void> {
  composing = false
  await commit()
  if (reason.value && field.text) form?.giveUp(field.text, reason.value)
  field.revert()
}

watch([() => value, () => form?.head()], ([shown, head = '']) => field.show(shown, head), { immediate: true })
watch(() => field.text, showText)
onMounted(showText)
onBeforeUnmount(() => void onRemoved())
</script>

<template>
  <component
    :is="type === 'text' ? 'textarea' : 'input'"
    ref="control"
    class="field"
    v-bind="{ ...ATTRIBUTES[type], ...$attrs }"
    :aria-label="label"
    :aria-invalid="reason ? true : undefined"
    :aria-describedby="reason ? reasonId : undefined"
    @input="onInput"
    @compositionstart="setComposing(true)"
    @compositionend="setComposing(false)"
    @keydown.enter.exact="onEnter"
    @keydown.esc="onEscape"
    @blur="onBlur"
  />
  <FieldReason v-if="reason" :id="reasonId" :reason />
</template>

<style scoped>
textarea {
  display: block;
  max-height: 160px;
  resize: none;
  field-sizing: content;
}
</style>
