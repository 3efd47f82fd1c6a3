<script setup lang="ts">
import { until } from '@vueuse/core'
import { computed, onBeforeUnmount, ref, useId, useTemplateRef, watch, watchEffect } from 'vue'
import type { UnsentField } from '../../../app/documents/open-document'
import { fold, rank } from '../../../app/palette/rank'
import PathText from '../../../ui/PathText.vue'
import TypeGlyph from '../../../ui/TypeGlyph.vue'
import { t } from '../messages'
import FieldReason from './FieldReason.vue'
import { useSuggestions, type Suggestion, type SuggestionSource } from './suggestions'
import { useFormEditor } from './use-form'

/**
 * Takes one value with completion. Enter takes the marked row, and leaving takes only a whole name. A note must be in
 * the list; a path or symbol that is not needs Enter with no row marked. Other text stays, with the reason.
 */
const {
  onPick,
  onClear = undefined,
  source = undefined,
  taken = [],
  value = '',
  literal = false,
  placeholder = t('add'),
} = defineProps<{
  label: string
  /** A prop, since an event could not answer. If it resolves to a failure, the text stays. */
  onPick: (value: string) => unknown
  onClear?: () => unknown
  source?: SuggestionSource
  taken?: string[]
  value?: string
  placeholder?: string
  literal?: boolean
}>()
const MOST = 8
const id = useId()
const form = useFormEditor()
const input = useTemplateRef('input')
const popup = useTemplateRef('popup')
const text = ref(value)
const focused = ref(false)
const open = ref(false)
const active = ref(-1)
const reason = ref('')
const listedOnly = computed(() => Array.isArray(source))
// The space in `var ` is part of the code to look for.
const typed = computed(() => (literal && text.value.trim() ? text.value : text.value.trim()))
const unsent = computed(() => typed.value !== '' && typed.value !== value)
const { candidates, loading } = useSuggestions(() => (focused.value || unsent.value ? source : undefined))
const ranked = computed(() => rank(candidates.value, text.value).filter((match) => !taken.includes(match.value)))
const named = computed((): Suggestion | undefined => {
  const titled = ranked.value.filter(({ note }) => note && fold(note.title) === fold(typed.value))
  return ranked.value.find((match) => match.value === typed.value) ?? (titled.length === 1 ? titled[0] : undefined)
})
const matches = computed(() => [...new Set([named.value ?? [], ranked.value.slice(0, MOST)].flat())].slice(0, MOST))
const expanded = computed(
  () => open.value && (matches.value.length > 0 || listedOnly.value || (!!source && unsent.value && !loading.value)),
)

function reset(): void {
  text.value = value
  open.value = false
  active.value = -1
  reason.value = ''
}

async function pick(picked: string): Promise<void> {
  reset()
  if (picked === value) return
  const refusal = await (picked ? onPick(picked) : onClear?.())
  if (typeof refusal !== 'object' || !refusal || !('message' in refusal) || unsent.value) return
  text.value = picked || value
  reason.value = t('refused')
}

/** Takes what was typed if it is a whole value. With `anyway`, a path or symbol need not be in the list. */
function pickTyped(anyway: boolean): void {
  if (!unsent.value) void pick(typed.value)
  else if (named.value) void pick(named.value.value)
  else if (!source || (anyway && !listedOnly.value)) void pick(typed.value)
  else reason.value = t('notPicked')
}

function onInput(): void {
  open.value = true
  reason.value = ''
  active.value = listedOnly.value || typed.value ? 0 : -1
}

async function onEnter(): Promise<void> {
  if (loading.value) await until(loading).toBe(false)
  const chosen = open.value ? matches.value[active.value] : undefined
  if (chosen) await pick(chosen.value)
  else pickTyped(true)
}

function onKey(event: KeyboardEvent): void {
  if (event.isComposing) return
  const { length } = matches.value
  if (event.key === 'ArrowDown' || event.key === 'ArrowUp') {
    open.value = true
    if (length)
      active.value = event.key === 'ArrowDown' ? (active.value + 1) % length : (Math.max(active.value, 0) || length) - 1
  } else if (event.key === 'Enter' && (text.value !== value || (open.value && active.value >= 0))) void onEnter()
  else if (event.key === 'Escape' && open.value && length && unsent.value && !listedOnly.value) open.value = false
  else if (event.key === 'Escape' && (open.value || text.value !== value)) reset()
  else return
  event.preventDefault()
  event.stopPropagation()
}

function onFocus(): void {
  focused.value = true
  if (unsent.value) open.value = true
}

async function onBlur(): Promise<void> {
  // Looking something up in another window is not leaving the field.
  if (!document.hasFocus()) return
  focused.value = open.value = false
  if (unsent.value && loading.value) await until(loading).toBe(false)
  if (!focused.value) pickTyped(false)
}

/** A dialog's form is not sent while this field holds text that was not taken. */
function onInvalid(): void {
  reason.value ||= t('notPicked')
  input.value?.focus()
}

const held: UnsentField = {}
watch(unsent, (holds) => form?.prepare()?.[holds ? 'hold' : 'release'](held))
onBeforeUnmount(() => unsent.value && form?.prepare()?.release(held))
watchEffect(() => input.value?.setCustomValidity(unsent.value ? t('notPicked') : ''))
watch(
  () => value,
  (_, before) => (!typed.value || typed.value === before || !unsent.value) && reset(),
)
watch(popup, (list) => list?.scrollIntoView({ block: 'nearest' }))
</script>

<template>
  <div class="suggest">
    <input
      ref="input"
      v-model="text"
      class="field"
      role="combobox"
      spellcheck="false"
      aria-autocomplete="list"
      :aria-label="label"
      :aria-expanded="expanded"
      :aria-controls="expanded ? id : undefined"
      :aria-activedescendant="expanded && matches[active] ? `${id}-${active}` : undefined"
      :aria-invalid="reason ? true : undefined"
      :aria-describedby="reason ? `${id}-reason` : undefined"
      :placeholder
      @invalid.prevent="onInvalid"
      @focus="onFocus"
      @click="open = true"
      @input="onInput"
      @keydown="onKey"
      @blur="onBlur"
    />
    <FieldReason v-if="reason" :id="`${id}-reason`" :reason />
    <div v-if="expanded" :id ref="popup" class="floating popup" role="listbox" :aria-label="label" @mousedown.prevent>
      <div
        v-for="(match, index) in matches"
        :id="`${id}-${index}`"
        :key="index"
        class="choice"
        role="option"
        :aria-selected="index === active"
        @click="pick(match.value)"
      >
        <template v-if="match.note">
          <TypeGlyph :type="match.note.type" /><span class="truncate" :title="match.value">{{ match.note.title }}</span>
        </template>
        <PathText v-else :path="match.value" />
      </div>
      <p v-if="!matches.length" class="choice muted">{{ t(listedOnly ? 'noMatch' : 'takeAsTyped') }}</p>
    </div>
  </div>
</template>

<style scoped>
.suggest {
  position: relative;
}

.popup {
  position: absolute;
  top: calc(100% + 2px);
  right: 0;
  width: max(100%, 200px);
  padding: var(--space-1);
}

.choice {
  display: flex;
  align-items: center;
  gap: var(--space-1);
  height: var(--row);
  padding: 0 var(--space-1);
  border-radius: var(--radius);
}

[role='option']:hover {
  background: var(--surface-hover);
  cursor: pointer;
}

.choice[aria-selected='true'] {
  background: var(--surface-selected);
}
</style>
