<script setup lang="ts">
import { ChevronDown, ChevronRight } from '@lucide/vue'
import { computed, ref, shallowReactive, watch } from 'vue'
import type { Drawing, DrawnNode } from '../../../src-main/subjects/graph/drawing'
import { typeLabel } from '../../ui/node-types'
import TypeGlyph from '../../ui/TypeGlyph.vue'
import VirtualList from '../../ui/VirtualList.vue'
import type { ProblemCounts } from './filter'
import { t } from './messages'
import NodeBadges from './NodeBadges.vue'
import { FEW, TOP, Tree } from './regions/tree'
import { hasCard, titleIn } from './titles'

interface Row {
  node: DrawnNode
  place: number
  level: number
  /** Undefined unless it is a group. */
  isOpen: boolean | undefined
}

const { drawing, selectedId } = defineProps<{
  drawing: Drawing
  problems: ProblemCounts
  selectedId: string | undefined
}>()
const emit = defineEmits<{ select: [node: DrawnNode | undefined]; open: [node: DrawnNode] }>()

const tree = computed(() => new Tree(drawing))
const opened = shallowReactive(new Map<string, boolean>())
const activeId = ref<string>()

function rowsIn(group: number, level: number): Row[] {
  return tree.value.sortedMembersOf(group).flatMap((place) => {
    const node = drawing.nodes[place]
    if (!node) return []
    const isOpen = tree.value.isGroup(place) ? (opened.get(node.id) ?? tree.value.sizeOf(TOP) <= FEW) : undefined
    return [{ node, place, level, isOpen }, ...(isOpen ? rowsIn(place, level + 1) : [])]
  })
}

const rows = computed(() => rowsIn(TOP, 1))
const active = computed({
  get: () => rows.value.findIndex(({ node }) => node.id === activeId.value),
  set: (index) => {
    const node = rows.value[index]?.node
    activeId.value = node?.id
    emit('select', node && hasCard(node) ? node : undefined)
  },
})

watch(
  () => selectedId,
  (id) => {
    const current = rows.value[active.value]?.node
    // A group that has no card clears the selection, and keeps the cursor.
    if (id !== undefined || !current || hasCard(current)) activeId.value = id
    const around = tree.value.pathTo(tree.value.placeOf(id) ?? TOP).slice(0, -1)
    for (const group of around) opened.set(drawing.nodes[group]?.id ?? '', true)
  },
  { immediate: true },
)

function choose({ node, isOpen }: Row, event: MouseEvent | KeyboardEvent): void {
  if (isOpen !== undefined) opened.set(node.id, !isOpen)
  else if (event instanceof KeyboardEvent || event.detail > 1) emit('open', node)
}

function fold(opens: boolean): void {
  const row = rows.value[active.value]
  if (!row) return
  const parent = rows.value.findIndex(({ place }) => place === tree.value.parentOf(row.place))
  if (row.isOpen === !opens) opened.set(row.node.id, opens)
  else if (opens && row.isOpen) active.value++
  else if (!opens && parent >= 0) active.value = parent
}
</script>

<template>
  <VirtualList
    v-slot="{ item }"
    v-model:active="active"
    class="node-list"
    :items="rows"
    :item-key="({ node }) => node.id"
    :label="t('nodes')"
    :role="drawing.parents ? 'tree' : 'listbox'"
    :row-attrs="({ level, isOpen }) => (drawing.parents ? { 'aria-level': level, 'aria-expanded': isOpen } : {})"
    @open="choose"
    @keydown.right.exact="fold(true)"
    @keydown.left.exact="fold(false)"
  >
    <div class="row" :style="{ marginLeft: `${16 * (item.level - 1)}px` }">
      <component
        :is="item.isOpen ? ChevronDown : ChevronRight"
        v-if="drawing.parents"
        :style="{ visibility: item.isOpen === undefined ? 'hidden' : undefined }"
      />
      <TypeGlyph :type="item.node.type" :hollow="item.node.incubating" />
      <span class="truncate">{{ titleIn(item.node, drawing.nodes[tree.parentOf(item.place)]) }}</span>
      <NodeBadges :node="item.node" :problems />
      <span class="meta type">
        {{ item.isOpen === undefined ? typeLabel(item.node.type) : t('nodeCount', { n: tree.sizeOf(item.place) }) }}
      </span>
    </div>
  </VirtualList>
</template>

<style scoped>
.node-list {
  flex: 1;
  min-height: 0;
}

.row {
  display: flex;
  flex: 1;
  align-items: center;
  gap: var(--space-2);
  min-width: 0;
  height: 100%;
  padding: 0 var(--space-3);
}

.type {
  flex: none;
  margin-left: auto;
}
</style>
