<script setup lang="ts">
import { Check, ChevronRight, Search } from '@lucide/vue'
import { until } from '@vueuse/core'
import { computed, nextTick, ref, useTemplateRef, watch } from 'vue'
import EmptyState from '../../ui/EmptyState.vue'
import LoadingState from '../../ui/LoadingState.vue'
import { typeLabel } from '../../ui/node-types'
import { shortcutLabel } from '../../ui/shortcuts'
import TypeGlyph from '../../ui/TypeGlyph.vue'
import UiDialog from '../../ui/UiDialog.vue'
import VirtualList from '../../ui/VirtualList.vue'
import { t } from '../messages'
import { useOutlineStore } from '../outline'
import { commandChoices, noteChoices } from './choices'
import type { Choice, PaletteMode } from './choices'
import { rank } from './rank'

const ROW_HEIGHT = 32

const mode = defineModel<PaletteMode | undefined>({ required: true })
const outline = useOutlineStore()
const open = ref(true)
const query = ref('')
const active = ref(0)
const list = useTemplateRef('list')
const forNotes = computed(() => mode.value === 'notes')
const title = computed(() => t(forNotes.value ? 'quickOpen' : 'palette'))
const candidates = computed(() => (forNotes.value ? noteChoices() : commandChoices()))
const choices = computed(() => rank(candidates.value, query.value))
let chosen: (() => unknown) | undefined

watch(mode, () => (query.value = ''))
watch([mode, query], () => (active.value = 0))

function choose(choice: Choice, { ctrlKey, metaKey }: MouseEvent | KeyboardEvent): void {
  chosen = () => choice.run({ aside: ctrlKey || metaKey })
  open.value = false
}

/** Enter that comes before the notes are listed takes the best match once they are. */
async function onKey(event: KeyboardEvent): Promise<void> {
  const isEarly = (): boolean => forNotes.value && !outline.loaded && !outline.error
  if (event.key !== 'Enter' || event.isComposing || !isEarly()) return list.value?.handleKey(event)
  const asked = query.value
  await until(isEarly).toBe(false)
  const [best] = choices.value
  if (best && open.value && query.value === asked) choose(best, event)
}

/** The choice runs once the dialog has given the focus back, so that it can move the focus itself. */
function finish(): void {
  mode.value = undefined
  // Not a timer: the next key would overtake it, and land where the focus was before.
  if (chosen) void nextTick(chosen)
}
</script>

<template>
  <UiDialog v-model:open="open" :title :width="600" bare @close-auto-focus="finish">
    <div class="prompt">
      <component :is="forNotes ? Search : ChevronRight" class="muted" />
      <input
        v-model="query"
        role="combobox"
        aria-autocomplete="list"
        spellcheck="false"
        :aria-label="title"
        :aria-expanded="choices.length > 0"
        :aria-controls="list?.id"
        :aria-activedescendant="list?.activeRowId"
        :placeholder="t(forNotes ? 'quickOpenPrompt' : 'palettePrompt')"
        @keydown="onKey"
      />
    </div>
    <VirtualList
      v-if="choices.length"
      ref="list"
      v-slot="{ item }"
      v-model:active="active"
      class="choices"
      :items="choices"
      :item-key="({ key }) => key"
      :row-height="ROW_HEIGHT"
      :label="title"
      @open="choose"
    >
      <TypeGlyph v-if="item.note" :type="item.note.type" :hollow="item.note.maturity === 'incubating'" />
      <span v-else class="icon muted"><component :is="item.icon" v-if="item.icon" /></span>
      <span class="truncate">{{ item.title }}</span>
      <Check v-if="item.checked" class="muted" />
      <span v-if="item.note" class="meta end">{{ typeLabel(item.note.type) }}</span>
      <kbd v-else-if="item.shortcut" class="end">{{ shortcutLabel(item.shortcut) }}</kbd>
    </VirtualList>
    <LoadingState v-else-if="forNotes && !outline.loaded && !outline.error" />
    <EmptyState v-else :message="query ? t('noMatch', { query }) : t('noNotes')" />
    <div class="hints meta">
      <span><kbd>↑↓</kbd> {{ t('hintMove') }}</span>
      <span><kbd>↵</kbd> {{ t('hintChoose') }}</span>
      <span v-if="forNotes"
        ><kbd>{{ shortcutLabel('Mod+Enter') }}</kbd> {{ t('hintAside') }}</span
      >
      <span><kbd>Esc</kbd> {{ t('hintClose') }}</span>
    </div>
  </UiDialog>
</template>

<style scoped>
.prompt {
  display: flex;
  flex: none;
  align-items: center;
  gap: var(--space-2);
  height: var(--row-double);
  padding: 0 14px;
  border-bottom: 1px solid var(--border);
}

input {
  flex: 1;
  padding: 0;
  border: 0;
  outline: 0;
  background: none;
  font-size: var(--font-section);
}

.choices {
  flex: 0 1 auto;
  max-height: 364px;
  padding: 6px;
}

.icon {
  display: grid;
  flex: none;
  width: 16px;
  margin-right: 2px;
}

.end {
  flex: none;
  margin-left: auto;
}

kbd {
  padding: 0 5px;
  border: 1px solid var(--border);
  border-radius: 4px;
  color: var(--text-muted);
  font: var(--font-meta) / 18px var(--font);
}

.hints {
  display: flex;
  flex: none;
  gap: var(--space-4);
  padding: var(--space-2) 14px;
  border-top: 1px solid var(--border);
}
</style>
