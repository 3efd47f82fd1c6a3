<script setup lang="ts">
import { ChevronDown, ChevronRight, TriangleAlert } from '@lucide/vue'
import { useLocalStorage } from '@vueuse/core'
import { computed, ref, shallowRef, watch } from 'vue'
import { currentLanguage, formatNumber } from '../../ui/i18n'
import { useNavigationStore } from '../../app/navigation'
import { useOutlineStore } from '../../app/outline'
import { SOURCE_TYPE, typeLabel } from '../../ui/node-types'
import TypeGlyph from '../../ui/TypeGlyph.vue'
import UiMenu from '../../ui/UiMenu.vue'
import VirtualList from '../../ui/VirtualList.vue'
import { t } from './messages'
import { noteActions } from './note-actions'
import { groupOf, treeRows } from './tree'
import type { Group, TreeRow } from './tree'

const { projectId } = defineProps<{ projectId: string }>()
const outline = useOutlineStore()
const navigation = useNavigationStore()

const opened = useLocalStorage<Partial<Record<Group, boolean>>>(`pk.explorer.${projectId}`, {})
const rows = computed(() => treeRows([...outline.entries, ...outline.sources], currentLanguage(), opened.value))

// Held by key, so that a note arriving from outside does not move it to another row.
const cursorKey = ref<string>()
const cursor = computed({
  get: () =>
    Math.max(
      0,
      rows.value.findIndex(({ key }) => key === cursorKey.value),
    ),
  set: (index) => (cursorKey.value = rows.value[index]?.key),
})
const cursorRow = computed(() => rows.value[cursor.value])
// Fixed when the menu opens: the cursor follows the editor, and could move to another note under it.
const menuRow = shallowRef<TreeRow>()
const actions = computed(() => (menuRow.value?.kind === 'note' ? noteActions(projectId, menuRow.value.entry) : []))

watch(
  () => navigation.subject?.path,
  () => {
    const { subject } = navigation
    if (!subject) return
    const group = groupOf(subject)
    if (group) opened.value[group] = true
    cursorKey.value = subject.path
  },
  { immediate: true },
)

function groupLabel(group: Group): string {
  const state = (['broken', 'incubating', 'retired'] as const).find((name) => name === group)
  return state ? t(state) : typeLabel(group, 'many')
}

function rowAttrs(row: TreeRow): Record<string, unknown> {
  return {
    'aria-level': row.kind === 'note' && row.group ? 2 : 1,
    'aria-expanded': row.kind === 'group' ? row.open : undefined,
    'aria-selected': row.key === navigation.subject?.path,
    onContextmenu: () => (cursorKey.value = row.key),
  }
}

function open(row: TreeRow, { ctrlKey, metaKey }: MouseEvent | KeyboardEvent): void {
  if (row.kind === 'group') opened.value[row.group] = !row.open
  else navigation.openNote(row.entry.path, { aside: ctrlKey || metaKey })
}

function stepOut(): void {
  const row = cursorRow.value
  if (row?.kind === 'group') opened.value[row.group] = false
  else if (row?.group) cursorKey.value = row.group
}

function stepIn(): void {
  const row = cursorRow.value
  if (row?.kind !== 'group') return
  if (row.open) cursor.value += 1
  else opened.value[row.group] = true
}
</script>

<template>
  <UiMenu :items="actions" context>
    <div class="tree" @contextmenu="menuRow = cursorRow">
      <VirtualList
        v-slot="{ item }"
        v-model:active="cursor"
        class="rows"
        role="tree"
        :items="rows"
        :item-key="({ key }) => key"
        :label="t('notes')"
        :row-attrs
        @open="open"
        @keydown.left.exact.prevent="stepOut"
        @keydown.right.exact.prevent="stepIn"
      >
        <template v-if="item.kind === 'group'">
          <component :is="item.open ? ChevronDown : ChevronRight" class="muted" />
          <span class="truncate group" :class="item.group">{{ groupLabel(item.group) }}</span>
          <span class="meta count">{{ formatNumber(item.count) }}</span>
        </template>
        <template v-else>
          <span v-if="item.group" class="indent" />
          <TriangleAlert v-if="item.entry.broken" class="broken" role="img" :aria-label="t('broken')" />
          <TypeGlyph v-else :type="item.entry.type" :hollow="item.entry.maturity === 'incubating'" />
          <span
            class="truncate"
            :class="{ muted: item.group === 'retired' }"
            :title="item.group === SOURCE_TYPE ? item.entry.path : item.entry.title"
            >{{ item.entry.title }}</span
          >
        </template>
      </VirtualList>
    </div>
  </UiMenu>
</template>

<style scoped>
.tree {
  display: flex;
  flex: 1;
  min-height: 0;
}

.rows {
  padding: 0 var(--space-2) var(--space-2);
}

.group {
  font-weight: 600;
}

.count {
  margin-left: auto;
}

.indent {
  flex: 0 0 6px;
}

.broken {
  color: var(--danger);
}
</style>
