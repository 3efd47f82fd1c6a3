<script setup lang="ts">
import { Copy, Download, Gavel, ListFilter, Pencil, SearchX, Table2, X } from '@lucide/vue'
import { computed, onActivated, useTemplateRef, watch } from 'vue'
import { useNavigationStore } from '../../app/navigation'
import { useProjectsStore } from '../../app/projects/store'
import { useOperation } from '../../app/use-operation'
import EmptyState from '../../ui/EmptyState.vue'
import FailedState from '../../ui/FailedState.vue'
import { currentLanguage, formatNumber } from '../../ui/i18n'
import IconButton from '../../ui/IconButton.vue'
import LoadingState from '../../ui/LoadingState.vue'
import SearchField from '../../ui/SearchField.vue'
import UiButton from '../../ui/UiButton.vue'
import UiMenu from '../../ui/UiMenu.vue'
import { newFilter } from './column-actions'
import ColumnPicker from './ColumnPicker.vue'
import FilterRow from './FilterRow.vue'
import GroupPicker from './GroupPicker.vue'
import { columnLabel } from './labels'
import { t } from './messages'
import { copyCells, decide, editColumn, exportCsv } from './row-actions'
import { columnNamed, useTableStore } from './store'
import TableGrid from './TableGrid.vue'
import { useSelection } from './use-selection'
import ViewPicker from './ViewPicker.vue'

const projects = useProjectsStore()
const navigation = useNavigationStore()
const table = useTableStore()
const grid = useTemplateRef('grid')
const filterButton = useTemplateRef('filterButton')
const fields = useOperation('tableColumns', () => ({}))
const order = useOperation('tableOrder', () => {
  const { columns, search, filters, sort, group } = table.view
  // The columns matter only to a search.
  const query = { columns: search ? columns : undefined, search, filters, sort, group, language: currentLanguage() }
  return table.isKnown && !table.saved?.failure ? query : undefined
})
const known = computed(() => fields.data.value?.columns ?? [])
const shown = computed(() => table.view.columns.map((name) => columnNamed(known.value, name)))
const listed = computed(() => [...new Set(order.data.value?.groups.flatMap(({ paths }) => paths))])
const selection = useSelection(() => listed.value)
const selected = selection.paths
const failure = computed(() => fields.error.value ?? order.error.value)
const search = computed({ get: () => table.view.search, set: (text) => table.change({ search: text }) })
const editMenu = computed(() =>
  shown.value
    .filter(({ editedBy }) => editedBy === 'cell')
    .map((column) => ({ label: columnLabel(column), run: () => editColumn(column, selected.value) })),
)
const count = computed(() => {
  const { total = 0, matching = 0 } = order.data.value ?? {}
  return matching === total ? t('notes', { n: total }) : t('someNotes', { some: formatNumber(matching), n: total })
})

function addFilter(): void {
  table.change({ filters: [...table.view.filters, newFilter(columnNamed(known.value, 'type'))] })
}

function removeFilter(index: number): void {
  table.change({ filters: table.view.filters.toSpliced(index, 1) })
  ;(filterButton.value?.$el as HTMLElement | undefined)?.focus()
}

function clearSelection(): void {
  selection.set([])
  grid.value?.focus()
}

async function exportRows(): Promise<void> {
  if (!(await order.current())) return
  const paths = selected.value.length ? selected.value : listed.value
  await exportCsv(table.saved?.name ?? 'notes', paths, table.view.columns)
}

function retry(): void {
  fields.refresh()
  order.refresh()
}

watch([() => projects.readyId, () => table.saved?.name], () => selection.set([]))
onActivated(table.refreshViews)
</script>

<template>
  <section class="table-view" :aria-label="t('title')">
    <div class="toolbar">
      <ViewPicker />
      <div v-if="!table.saved?.failure" class="tools">
        <SearchField v-model="search" class="search" :label="t('search')" />
        <UiButton ref="filterButton" variant="quiet" :icon="ListFilter" @click="addFilter">{{ t('filter') }}</UiButton>
        <GroupPicker :known />
        <ColumnPicker :known />
        <IconButton
          :icon="Download"
          :label="t(selected.length ? 'exportSelected' : 'export')"
          :disabled="!listed.length"
          @click="exportRows"
        />
      </div>
    </div>
    <div v-if="table.view.filters.length && !table.saved?.failure" class="toolbar filters">
      <FilterRow
        v-for="(filter, index) in table.view.filters"
        :key="index"
        :filter
        :known
        :number="index + 1"
        @change="table.change({ filters: table.view.filters.with(index, $event) })"
        @remove="removeFilter(index)"
      />
    </div>

    <FailedState v-if="table.saved?.failure" :error="table.saved.failure" :title="t('brokenView')">
      <UiButton @click="navigation.openNote(table.saved.path, { line: table.saved.failure.line })">
        {{ t('openFile') }}
      </UiButton>
      <UiButton @click="table.refreshViews">{{ t('readAgain') }}</UiButton>
    </FailedState>
    <FailedState v-else-if="failure" :error="failure" @retry="retry" />
    <LoadingState v-else-if="!order.data.value || !fields.data.value" />
    <EmptyState v-else-if="!order.data.value.total" :icon="Table2" :message="t('noNotes')" :detail="t('noNotesHint')" />
    <template v-else>
      <EmptyState v-if="!listed.length" :icon="SearchX" :message="t('noMatch')">
        <UiButton @click="table.change({ filters: [], search: '' })">{{ t('clearFilters') }}</UiButton>
      </EmptyState>
      <TableGrid v-else ref="grid" :key="projects.readyId" :order="order.data.value" :shown :known :listed :selection />
      <footer class="toolbar">
        <span class="meta count" role="status">{{
          selected.length ? t('selected', { n: selected.length }) : count
        }}</span>
        <template v-if="selected.length">
          <UiMenu :items="editMenu" side="top">
            <UiButton variant="quiet" :icon="Pencil" :disabled="!editMenu.length">{{ t('edit') }}</UiButton>
          </UiMenu>
          <UiButton variant="quiet" :icon="Gavel" @click="decide(selected)">{{ t('decide') }}</UiButton>
          <UiButton variant="quiet" :icon="Copy" @click="copyCells(selected, table.view.columns, true)">
            {{ t('copy') }}
          </UiButton>
          <IconButton :icon="X" :label="t('clearSelection')" side="top" @click="clearSelection" />
        </template>
        <span v-else class="meta truncate hint">{{ t('hint') }}</span>
      </footer>
    </template>
  </section>
</template>

<style scoped>
.table-view {
  display: flex;
  flex-direction: column;
  min-width: 0;
}

div.toolbar {
  flex-wrap: wrap;
  gap: var(--space-1) var(--space-2);
  padding-block: 5px 6px;
}

.tools {
  display: flex;
  flex: 1 1 480px;
  align-items: center;
  justify-content: flex-end;
  gap: var(--space-1);
  min-width: 0;
}

.search {
  flex: 1 1 100px;
  max-width: 280px;
  margin-right: var(--space-1);
}

.filters {
  max-height: 30%;
  overflow-y: auto;
  background: var(--surface-side);
}

footer.toolbar {
  gap: var(--space-1);
  min-height: 36px;
  border-top: 1px solid var(--border);
  border-bottom: 0;
}

.count {
  flex: none;
  margin-right: var(--space-2);
}

.hint {
  margin-left: auto;
}
</style>
