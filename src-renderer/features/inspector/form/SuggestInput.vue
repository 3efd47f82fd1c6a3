<script setup lang="ts">
import { computed, ref, useId, useTemplateRef, watch } from 'vue'
import { rank } from '../../../app/palette/rank'
import PathText from '../../../ui/PathText.vue'
import TypeGlyph from '../../../ui/TypeGlyph.vue'
import { t } from '../messages'
import { useSuggestions, type SuggestionSource } from './suggestions'

/** Takes one value with completion. A note must be picked from the list; a word or path may be anything. */
const {
  source = undefined,
  taken = [],
  value = '',
  literal = false,
  placeholder = t('add'),
} = defineProps<{
  label: string
  source?: SuggestionSource
  taken?: string[]
  value?: string
  placeholder?: string
  literal?: boolean
}>()
const emit = defineEmits<{ pick: [value: string]; clear: [] }>()
const MOST = 8
const id = useId()
const popup = useTemplateRef('popup')
const text = ref(value)
const focused = ref(false)
const open = ref(false)
const active = ref(-1)
const listedOnly = computed(() => Array.isArray(source))
const candidates = useSuggestions(() => (focused.value ? source : undefined))
const matches = computed(() =>
  rank(candidates.value, text.value)
    .filter((match) => !taken.includes(match.value))
    .slice(0, MOST),
)
// The space in `var ` is part of the code to look for.
const typed = computed(() => (literal && text.value.trim() ? text.value : text.value.trim()))
const expanded = computed(() => open.value && (matches.value.length > 0 || listedOnly.value))

function reset(): void {
  text.value = value
  open.value = false
  active.value = -1
}

function pick(picked: string): void {
  if (picked && picked !== value) emit('pick', picked)
  else if (!picked && value && !text.value.trim()) emit('clear')
  reset()
}

function onInput(): void {
  open.value = true
  active.value = listedOnly.value ? 0 : -1
}

function onKey(event: KeyboardEvent): void {
  if (event.isComposing) return
  const { length } = matches.value
  const chosen = open.value ? matches.value[active.value] : undefined
  if (event.key === 'ArrowDown' || event.key === 'ArrowUp') {
    open.value = true
    if (length)
      active.value = event.key === 'ArrowDown' ? (active.value + 1) % length : (Math.max(active.value, 0) || length) - 1
  } else if (event.key === 'Enter' && (chosen || !listedOnly.value)) pick(chosen?.value ?? typed.value)
  else if (event.key === 'Escape' && (open.value || text.value !== value)) reset()
  else return
  event.preventDefault()
  event.stopPropagation()
}

function onBlur(): void {
  // Looking something up in another window is not leaving the field.
  if (!document.hasFocus()) return
  focused.value = false
  pick(listedOnly.value ? '' : typed.value)
}

watch(() => value, reset)
watch(popup, (list) => list?.scrollIntoView({ block: 'nearest' }))
</script>

<template>
  <div class="suggest">
    <input
      v-model="text"
      class="field"
      role="combobox"
      spellcheck="false"
      aria-autocomplete="list"
      :aria-label="label"
      :aria-expanded="expanded"
      :aria-controls="expanded ? id : undefined"
      :aria-activedescendant="expanded && matches[active] ? `${id}-${active}` : undefined"
      :placeholder
      @focus="focused = true"
      @click="open = true"
      @input="onInput"
      @keydown="onKey"
      @blur="onBlur"
    />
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
      <p v-if="!matches.length" class="choice muted">{{ t('noMatch') }}</p>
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
