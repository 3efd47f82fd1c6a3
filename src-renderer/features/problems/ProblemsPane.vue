<script setup lang="ts">
import { ChevronDown, ChevronRight, CircleAlert, CircleCheck, Info, TriangleAlert, WandSparkles } from '@lucide/vue'
import { computed, reactive, ref, useTemplateRef, watch, watchPostEffect } from 'vue'
import type { Severity } from '../../../src-main/base/problem'
import { engineText } from '../../ui/engine-text/engine-text'
import { formatNumber } from '../../ui/i18n'
import { useNavigationStore } from '../../app/navigation'
import { useOutlineStore } from '../../app/outline'
import EmptyState from '../../ui/EmptyState.vue'
import FailedState from '../../ui/FailedState.vue'
import LoadingState from '../../ui/LoadingState.vue'
import PathText from '../../ui/PathText.vue'
import SegmentedControl from '../../ui/SegmentedControl.vue'
import UiBadge from '../../ui/UiBadge.vue'
import UiButton from '../../ui/UiButton.vue'
import VirtualList from '../../ui/VirtualList.vue'
import { useDocumentsStore } from '../../app/documents/store'
import { fixAll } from './fix-all'
import { fixesOf, type OfferedFix } from './fixes'
import { t } from './messages'
import { problemRows, SEVERITIES, type ProblemRow } from './rows'
import { useProblemsStore } from './store'

const ICONS = { error: CircleAlert, warning: TriangleAlert, info: Info }
const problems = useProblemsStore()
const documents = useDocumentsStore()
const navigation = useNavigationStore()
const outline = useOutlineStore()
const list = useTemplateRef<{ focus(): void }>('list')

const severity = ref<Severity | 'all'>('all')
const folded = reactive(new Set<string>())
const cursor = ref(0)
const bySeverity = computed(() => Object.groupBy(problems.issues ?? [], (issue) => issue.severity))
const rows = computed(() =>
  problemRows((severity.value === 'all' ? problems.issues : bySeverity.value[severity.value]) ?? [], folded),
)
const fixable = computed(() => problems.issues?.some(({ fix }) => fix && !fix.suggestion))
const options = computed(() => [
  { value: 'all' as const, label: t('all') },
  ...SEVERITIES.map((value) => ({
    value,
    label: `${t(value, { n: 2 })} ${formatNumber(bySeverity.value[value]?.length ?? 0)}`,
  })),
])

function rowAttrs(row: ProblemRow): Record<string, unknown> {
  return row.kind === 'file' ? { 'aria-level': 1, 'aria-expanded': row.open } : { 'aria-level': 2 }
}

function open(row: ProblemRow, { ctrlKey, metaKey }: MouseEvent | KeyboardEvent): void {
  if (row.kind === 'issue')
    navigation.openNote(row.file, { line: row.issue.line, column: row.issue.column, aside: ctrlKey || metaKey })
  else if (!folded.delete(row.file)) folded.add(row.file)
}

function applyFix({ run }: OfferedFix, index: number, { detail }: MouseEvent): void {
  cursor.value = index
  // The button goes with its problem, and would take the focus along.
  list.value?.focus()
  // The second click of a double one would meet the next problem's button.
  if (detail < 2) run()
}

function stepOut(): void {
  const row = rows.value[cursor.value]
  if (row?.kind === 'file') folded.add(row.file)
  else if (row) cursor.value = rows.value.findIndex(({ key }) => key === row.file)
}

function stepIn(): void {
  const row = rows.value[cursor.value]
  if (row?.kind === 'file' && !folded.delete(row.file)) cursor.value += 1
}

watch(rows, (now, before) => {
  const kept = now.findIndex(({ key }) => key === before[cursor.value]?.key)
  cursor.value = kept >= 0 ? kept : Math.max(0, Math.min(cursor.value, now.length - 1))
})
watchPostEffect(() => {
  if (!problems.focusClaim || !problems.issues) return
  if (problems.focusClaim()) list.value?.focus()
  problems.focusClaim = undefined
})
</script>

<template>
  <FailedState v-if="problems.error" :error="problems.error" @retry="problems.refresh" />
  <LoadingState v-else-if="!problems.issues" />
  <EmptyState
    v-else-if="!problems.issues.length"
    :icon="CircleCheck"
    :message="t('none', { n: outline.entries.length })"
  />
  <template v-else>
    <div class="filter">
      <SegmentedControl v-model="severity" :label="t('severity')" :options /><UiButton
        v-if="fixable"
        variant="quiet"
        :icon="WandSparkles"
        @click="fixAll"
        >{{ t('fixAll') }}</UiButton
      >
    </div>
    <VirtualList
      v-if="rows.length"
      ref="list"
      v-slot="{ item, index, active }"
      v-model:active="cursor"
      class="rows"
      role="tree"
      measure
      :items="rows"
      :item-key="({ key }) => key"
      :label="t('title')"
      :row-attrs
      @open="open"
      @keydown.left.exact.prevent="stepOut"
      @keydown.right.exact.prevent="stepIn"
    >
      <template v-if="item.kind === 'file'">
        <component :is="item.open ? ChevronDown : ChevronRight" class="muted" />
        <PathText :path="item.file" />
        <UiBadge>{{ formatNumber(item.count) }}</UiBadge>
        <span v-if="documents.find(item.file)?.dirty" class="meta">{{ t('unsaved') }}</span>
      </template>
      <template v-else>
        <component
          :is="ICONS[item.issue.severity]"
          class="severity"
          :class="item.issue.severity"
          role="img"
          aria-hidden="false"
          :aria-label="t(item.issue.severity, { n: 1 })"
        />
        <div class="with-fixes">
          <span :title="item.issue.code">{{ engineText(item.issue) }}</span>
          <button
            v-for="fix in fixesOf(item.issue)"
            :key="fix.label"
            type="button"
            class="fix-button truncate"
            :title="fix.label"
            :tabindex="active ? 0 : -1"
            @click.stop="applyFix(fix, index, $event)"
          >
            {{ fix.label }}
          </button>
        </div>
        <span class="meta line">{{ t('line', { line: item.issue.line }) }}</span>
      </template>
    </VirtualList>
    <EmptyState v-else :message="t('noMatch')"
      ><UiButton @click="severity = 'all'">{{ t('showAll') }}</UiButton></EmptyState
    >
  </template>
</template>

<style scoped>
.filter {
  display: flex;
  flex-wrap: wrap;
  justify-content: space-between;
  padding: 0 var(--space-3) var(--space-1);
}

.filter > .segmented :deep(.segment) {
  padding: 0 6px;
  font-size: var(--font-meta);
}

.rows {
  padding: 0 var(--space-1);
}

.rows :deep(.virtual-row) {
  min-height: var(--row);
}

.severity {
  margin-left: 22px;
  color: var(--text-muted);
}

.error {
  color: var(--danger);
}

.warning {
  color: var(--warning);
}

.line {
  flex: none;
  margin-left: auto;
}
</style>
