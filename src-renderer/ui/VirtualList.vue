<script setup lang="ts" generic="T">
import { useVirtualizer } from '@tanstack/vue-virtual'
import { computed, nextTick, onActivated, onMounted, useId, useTemplateRef, watch } from 'vue'
import type { ComponentPublicInstance } from 'vue'

/**
 * A scrolling list that draws only its visible rows. As a `listbox` or `tree` it is one tab stop: arrows move
 * `active`, and Enter or a click emits `open`. As a `list` its rows hold their own controls.
 */
const {
  items,
  itemKey,
  rowHeight = 28,
  measure = false,
  role = 'listbox',
  rowAttrs = undefined,
} = defineProps<{
  items: readonly T[]
  itemKey: (item: T) => string
  label: string
  /** With `measure` this is only an estimate, and rows take the height of their content. */
  rowHeight?: number
  measure?: boolean
  role?: 'listbox' | 'tree' | 'list'
  rowAttrs?: (item: T) => Record<string, unknown>
}>()
const active = defineModel<number>('active', { default: 0 })
const emit = defineEmits<{ open: [item: T, event: MouseEvent | KeyboardEvent] }>()
defineSlots<{ default(props: { item: T; index: number; active: boolean }): unknown }>()

const ROW_ROLES = { listbox: 'option', tree: 'treeitem', list: 'listitem' }
const id = useId()
const scroller = useTemplateRef('scroller')
const choosable = computed(() => role !== 'list')
const virtualizer = useVirtualizer(
  computed(() => {
    const listed = items
    return {
      count: listed.length,
      getScrollElement: () => scroller.value,
      estimateSize: () => rowHeight,
      getItemKey: (index: number) => (index < listed.length ? itemKey(listed[index] as T) : index),
      overscan: 8,
    }
  }),
)
const rows = computed(() => virtualizer.value.getVirtualItems().map((row) => ({ ...row, item: items[row.index] as T })))
const activeRowId = computed(() =>
  choosable.value && rows.value.some(({ index }) => index === active.value) ? `${id}-${active.value}` : undefined,
)

function scrollTo(index: number, align: 'auto' | 'start' | 'center' = 'auto'): void {
  virtualizer.value.scrollToIndex(index, { align })
}

function measureRow(element: Element | ComponentPublicInstance | null): void {
  if (measure && element instanceof HTMLElement) virtualizer.value.measureElement(element)
}

function open(index: number, event: MouseEvent | KeyboardEvent): void {
  const item = items[index]
  if (!choosable.value || item === undefined) return
  active.value = index
  emit('open', item, event)
}

/** Exposed so that a search field can steer the list while it keeps the focus. */
function handleKey(event: KeyboardEvent): void {
  if (!choosable.value || event.isComposing || event.altKey) return
  const page = Math.floor((scroller.value?.clientHeight ?? 0) / rowHeight)
  const ends = event.target === scroller.value ? { Home: -Infinity, End: Infinity } : {}
  const steps: Record<string, number | undefined> = {
    ArrowDown: 1,
    ArrowUp: -1,
    PageDown: page,
    PageUp: -page,
    ...ends,
  }
  const step = steps[event.key]
  if (step !== undefined) active.value = Math.max(0, Math.min(items.length - 1, active.value + step))
  else if (event.key === 'Enter') open(active.value, event)
  else return
  event.preventDefault()
}

watch(active, (index) => index >= 0 && scrollTo(index), { flush: 'post' })
// The virtualizer takes hold of the element one tick after it is mounted.
onMounted(() => nextTick(() => active.value > 0 && scrollTo(active.value)))
// A hidden view is taken out of the document, which resets its scroll position without an event.
onActivated(() => scroller.value?.scrollTo({ top: virtualizer.value.scrollOffset ?? 0 }))

defineExpose({ id, activeRowId, handleKey, scrollTo, focus: (): void => scroller.value?.focus() })
</script>

<template>
  <div
    :id
    ref="scroller"
    class="virtual-list"
    :class="{ choosable }"
    :role
    :aria-label="label"
    :aria-activedescendant="activeRowId"
    tabindex="0"
    @keydown.self="handleKey"
  >
    <div class="extent" role="presentation" :style="{ height: `${virtualizer.getTotalSize()}px` }">
      <div
        v-for="row in rows"
        :id="`${id}-${row.index}`"
        :key="String(row.key)"
        :ref="measureRow"
        class="virtual-row"
        :class="{ active: choosable && row.index === active }"
        :role="ROW_ROLES[role]"
        :aria-selected="choosable ? row.index === active : undefined"
        :data-index="row.index"
        :style="{ transform: `translateY(${row.start}px)`, height: measure ? undefined : `${row.size}px` }"
        v-bind="rowAttrs?.(row.item)"
        @click="open(row.index, $event)"
      >
        <slot :item="row.item" :index="row.index" :active="row.index === active" />
      </div>
    </div>
  </div>
</template>

<style scoped>
.virtual-list {
  flex: 1;
  min-height: 0;
  overflow: hidden auto;
}

.extent {
  position: relative;
}

.virtual-row {
  position: absolute;
  inset: 0 0 auto;
}

.choosable {
  outline: 0;
}

.choosable .virtual-row {
  display: flex;
  align-items: center;
  gap: 6px;
  padding: 0 var(--space-2);
  border-radius: var(--radius);
  cursor: pointer;
  user-select: none;
}

.choosable .virtual-row:hover {
  background: var(--surface-hover);
}

.choosable .virtual-row[aria-selected='true'] {
  background: var(--surface-selected);
}

.choosable:focus-visible .active {
  outline: 2px solid var(--accent);
  outline-offset: -2px;
}
</style>
