<script setup lang="ts">
import { ArrowDown, ArrowUp, Scale, SearchX } from '@lucide/vue'
import { useElementSize } from '@vueuse/core'
import { computed, nextTick, ref, shallowRef, useTemplateRef, watch } from 'vue'
import type { Failure } from '../../../src-main/base/errors'
import type { RuleReach } from '../../../src-main/subjects/report/rule-reach'
import { useNavigationStore } from '../../app/navigation'
import EmptyState from '../../ui/EmptyState.vue'
import { engineText } from '../../ui/engine-text/engine-text'
import { formatNumber } from '../../ui/i18n'
import LoadingState from '../../ui/LoadingState.vue'
import SearchField from '../../ui/SearchField.vue'
import UiButton from '../../ui/UiButton.vue'
import VirtualList from '../../ui/VirtualList.vue'
import { t } from './messages'
import { COLUMNS, FILTERS, ordered, searched, type Column, type Filter, type Order, type Row } from './rows'
import RuleDetail from './RuleDetail.vue'
import RuleRow from './RuleRow.vue'

/** `basis` is undefined until the history has been read, and `failure` says why it could not be. */
const { rows, basis, recorded } = defineProps<{
  rows: Row[]
  basis: RuleReach['basis'] | undefined
  failure: Failure | undefined
  warnings: string[]
  /** Whether there are sessions to give figures. */
  recorded: boolean
  reload: () => Promise<void>
}>()
const navigation = useNavigationStore()
const list = useTemplateRef('list')
const query = ref('')
const filter = ref<Filter>('all')
const order = shallowRef<Order>()

const detail = useTemplateRef('detail')
const { width } = useElementSize(useTemplateRef('root'))
/** There the editor takes the list's place, so the arrows only move a cursor, and Enter opens. */
const isNarrow = computed(() => width.value > 0 && width.value < 700)
const cursor = ref<string>()

const columns = computed(() => (Object.keys(COLUMNS) as Column[]).filter((column) => recorded || column === 'reach'))
const found = computed(() => searched(rows, query.value))
const filters = computed(() =>
  (Object.keys(FILTERS) as Filter[])
    .map((name) => ({ name, count: found.value.filter(FILTERS[name]).length }))
    .filter(({ name, count }) => count > 0 || name === filter.value || !['advised', 'skipped'].includes(name)),
)
const shown = computed(() => ordered(found.value.filter(FILTERS[filter.value]), order.value))
const selected = computed(() => rows.find(({ id }) => id === navigation.selectedId))
const active = computed({
  get: () => shown.value.findIndex(({ id }) => id === (selected.value?.id ?? cursor.value)),
  set(index) {
    cursor.value = shown.value[index]?.id
    if (!isNarrow.value) navigation.select(cursor.value)
  },
})
const meaning = computed(() => (filter.value === 'never' && basis === 'files' ? 'neverInFiles' : filter.value))

function sortBy(column: Column): void {
  const { column: last, descending } = order.value ?? {}
  order.value = last !== column ? { column, descending: true } : descending ? { column, descending: false } : undefined
}

function showAll(): void {
  query.value = ''
  filter.value = 'all'
}

async function open({ id }: Row, event: Event): Promise<void> {
  navigation.select(id)
  await nextTick()
  if (isNarrow.value || event instanceof KeyboardEvent) detail.value?.focus()
}

async function close(): Promise<void> {
  cursor.value = navigation.selectedId
  navigation.select(undefined)
  await nextTick()
  list.value?.focus()
  list.value?.scrollTo(Math.max(0, active.value))
}

watch([filter, query, order], () => list.value?.scrollTo(0))
watch(
  () => navigation.rule,
  async (asked) => {
    if (!asked) return
    // A note that is no rule and has no triggers is not listed.
    if (!selected.value) return void (asked.id === navigation.selectedId && navigation.openNode(asked.id))
    if (active.value < 0) showAll()
    if (active.value < 0) filter.value = 'skipped'
    await nextTick()
    list.value?.scrollTo(active.value, 'center')
  },
  { immediate: true },
)
</script>

<template>
  <EmptyState v-if="!rows.length" :icon="Scale" :message="t('noRules')" :detail="t('noRulesDetail')" />
  <div v-else ref="root" class="browser" :class="{ split: selected && !isNarrow }">
    <div v-if="!selected || !isNarrow" class="listing">
      <div class="filters">
        <SearchField v-model="query" class="search" :label="t('search')" />
        <div class="chips" role="group" :aria-label="t('filter')">
          <button
            v-for="{ name, count } in filters"
            :key="name"
            type="button"
            class="chip"
            :aria-pressed="filter === name"
            @click="filter = name"
          >
            {{ t(`filter-${name}`) }}
            <span class="meta">{{ name === 'never' && !basis ? '…' : formatNumber(count) }}</span>
          </button>
        </div>
        <p v-if="meaning !== 'all'" class="meta meaning">{{ t(`means-${meaning}`) }}</p>
        <p v-for="(said, n) in failure ? [failure, ...warnings] : warnings" :key="n" class="meta warning" role="alert">
          {{ engineText(said) }}
        </p>
      </div>
      <div class="head meta" role="group" :aria-label="t('sort')">
        <button type="button" class="name" :aria-pressed="!order" @click="order = undefined">{{ t('rule') }}</button>
        <button
          v-for="column in columns"
          :key="column"
          type="button"
          :class="['figure', column]"
          :aria-pressed="order?.column === column"
          :title="t(column === 'reach' ? `reach-${basis ?? 'commits'}` : column)"
          @click="sortBy(column)"
        >
          <component :is="order.descending ? ArrowDown : ArrowUp" v-if="order?.column === column" />
          <span class="truncate">{{ t(column) }}</span>
        </button>
      </div>
      <VirtualList
        v-if="shown.length"
        ref="list"
        v-slot="{ item }"
        v-model:active="active"
        class="rows"
        :items="shown"
        :item-key="({ id }) => id"
        :row-height="44"
        :label="t('list')"
        @open="open"
      >
        <RuleRow :row="item" :basis :recorded />
      </VirtualList>
      <LoadingState v-else-if="filter === 'never' && !basis && !failure" class="rows" />
      <EmptyState v-else class="rows" :icon="SearchX" :message="t('noneMatch')">
        <UiButton @click="showAll">{{ t('showAll') }}</UiButton>
      </EmptyState>
    </div>
    <RuleDetail v-if="selected" ref="detail" :key="selected.id" class="detail" :row="selected" :reload @close="close" />
  </div>
</template>

<style scoped>
.browser {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
}

.split {
  grid-template-columns: minmax(0, 1fr) minmax(340px, 1fr);
}

.listing {
  display: flex;
  flex-direction: column;
  min-height: 0;
  container-type: inline-size;
}

.split > .detail {
  border-left: 1px solid var(--border);
}

.filters,
.chips {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: var(--space-1);
}

.filters {
  flex: none;
  gap: var(--space-2);
  padding: var(--space-2) var(--space-3);
}

.search {
  flex: 1 1 180px;
}

.filters > p {
  width: 100%;
}

.warning {
  color: var(--warning);
}

.chip {
  height: 24px;
  padding: 0 var(--space-2);
  border: 1px solid var(--border);
  border-radius: 12px;
  white-space: nowrap;
}

.chip:hover {
  background: var(--surface-hover);
}

.chip[aria-pressed='true'] {
  border-color: var(--accent);
  background: var(--surface-selected);
}

.head,
.rows {
  padding-inline: var(--space-1);
  scrollbar-gutter: stable;
}

.head {
  display: flex;
  flex: none;
  gap: 6px;
  height: var(--row);
  padding-inline: var(--space-3);
  overflow: hidden;
  border-bottom: 1px solid var(--border);
}

.head button:hover,
.head [aria-pressed='true'] {
  color: var(--text);
}

.head .lucide {
  width: 12px;
}

.name,
.rows {
  flex: 1;
}

.listing :deep(.figure) {
  display: flex;
  flex: none;
  align-items: center;
  justify-content: flex-end;
  gap: var(--space-1);
  width: 76px;
  font-variant-numeric: tabular-nums;
}

.listing :deep(.reach) {
  width: 100px;
}

@container (width < 720px) {
  .listing :deep(:is(.broken, .tokens)) {
    display: none;
  }
}

@container (width < 560px) {
  .listing :deep(:is(.shown, .refused)) {
    display: none;
  }
}
</style>
