<script setup lang="ts">
import { CalendarClock, SearchX } from '@lucide/vue'
import { computed, nextTick, reactive, useTemplateRef, watch } from 'vue'
import { unique } from '../../../src-main/base/text/order'
import { runCommand } from '../../app/commands'
import { formatDay } from '../../ui/i18n'
import { useNavigationStore } from '../../app/navigation'
import { useOutlineStore } from '../../app/outline'
import { useOperation } from '../../app/use-operation'
import EmptyState from '../../ui/EmptyState.vue'
import FailedState from '../../ui/FailedState.vue'
import LoadingState from '../../ui/LoadingState.vue'
import SearchField from '../../ui/SearchField.vue'
import UiButton from '../../ui/UiButton.vue'
import VirtualList from '../../ui/VirtualList.vue'
import { useProjectsStore } from '../../app/projects/store'
import { t as connectText } from '../connect/messages'
import { activityOf, type Period } from './activity'
import ActivityStrip from './ActivityStrip.vue'
import DecisionEntry from './DecisionEntry.vue'
import {
  factOf,
  filterSessions,
  KINDS,
  NO_FILTER,
  searchableText,
  withDecisions,
  type Filter,
  type Session,
  type SessionCommit,
} from './filter'
import { t } from './messages'
import SessionEntry from './SessionEntry.vue'

const projects = useProjectsStore()
const navigation = useNavigationStore()
const outline = useOutlineStore()
const { data, error, refresh } = useOperation('timeline', () => ({}))
const list = useTemplateRef<{ scrollTo(index: number, align?: 'auto' | 'start'): void }>('list')
const filter = reactive({ ...NO_FILTER })

const all = computed(() => data.value?.items ?? [])
const decisions = computed(() => new Map(data.value?.decisions.map((decision) => [decision.id, decision])))
// Asked apart, so that a long git history does not hold the list up.
const history = useOperation('sessionCommits', () => ({}))
const commits = computed(() => new Map(history.data.value?.sessions))
const commitsOf = ({ id }: Session): SessionCommit[] => commits.value.get(id) ?? []
const records = useOperation('momentCounts', () => ({}))
const counts = computed(() => new Map(records.data.value?.sessions))
// Kept here, because a row that scrolls out of sight is dropped.
const opened = reactive(new Set<string>())
const passages = computed(() => data.value?.passages ?? [])
const titleOf = (id: string): string | undefined =>
  (outline.byId.get(id) ?? decisions.value.get(id) ?? passages.value.find((one) => one.id === id))?.title
const texts = computed(
  () => new Map(all.value.map((session) => [session, searchableText(session, commitsOf(session), titleOf)])),
)
const shown = computed(() => filterSessions(all.value, filter, (session) => texts.value.get(session) ?? ''))
const rows = computed(() => withDecisions(shown.value, data.value?.decisions ?? [], filter))
const periods = computed(() =>
  activityOf(
    all.value.map(({ date }) => date),
    shown.value.map(({ date }) => date),
  ),
)
const kinds = Object.keys(KINDS) as Filter['kind'][]
const facets = computed(() =>
  (
    [
      ['agent', 'anyAgent'],
      ['branch', 'anyBranch'],
    ] as const
  )
    .map(([key, any]) => ({
      key,
      any,
      values: unique(all.value.flatMap((session) => factOf(session, key) ?? [])).sort(),
    }))
    .filter(({ values }) => values.length),
)

function isSelected({ id, note }: Session): boolean {
  return id === navigation.selectedId || !!note?.continuations.some((later) => later.id === navigation.selectedId)
}

function clearFilter(): void {
  Object.assign(filter, NO_FILTER)
}

function jumpTo({ first, last }: Period): void {
  list.value?.scrollTo(
    rows.value.findIndex(({ date }) => date !== null && date >= first && date <= last),
    'start',
  )
}

async function revealSelected(): Promise<void> {
  if (navigation.view !== 'timeline' || !all.value.some(isSelected)) return
  if (!shown.value.some(isSelected)) clearFilter()
  await nextTick()
  list.value?.scrollTo(rows.value.findIndex((row) => 'journal' in row && isSelected(row)))
}

watch(() => projects.activeId, clearFilter)
watch(filter, () => list.value?.scrollTo(0), { flush: 'post' })
watch([() => navigation.selectedId, () => navigation.view, () => !data.value], revealSelected, { flush: 'post' })
</script>

<template>
  <div class="timeline">
    <FailedState v-if="error" :error @retry="refresh" />
    <LoadingState v-else-if="!data" />
    <EmptyState
      v-else-if="!all.length && !data.decisions.length"
      :icon="CalendarClock"
      :message="t('none')"
      :detail="t('noneDetail')"
    >
      <UiButton @click="runCommand('agent.connect')">{{ connectText('title') }}</UiButton>
    </EmptyState>
    <template v-else>
      <div class="toolbar">
        <SearchField v-model="filter.query" class="search" :label="t('search')" />
        <select v-model="filter.kind" class="field" :aria-label="t('show')">
          <option v-for="kind in kinds" :key="kind" :value="kind">{{ t(kind) }}</option>
        </select>
        <select v-for="{ key, any, values } in facets" :key v-model="filter[key]" class="field" :aria-label="t(key)">
          <option value="">{{ t(any) }}</option>
          <option v-for="value in values" :key="value" :value>{{ value }}</option>
        </select>
        <span class="meta count" role="status">{{ t('count', { n: shown.length }) }}</span>
      </div>
      <ActivityStrip :periods @choose="jumpTo" />
      <VirtualList
        v-if="rows.length"
        ref="list"
        v-slot="{ item, index }"
        role="list"
        measure
        :items="rows"
        :item-key="({ id }) => id"
        :row-height="200"
        :label="t('sessions')"
      >
        <div class="row">
          <h2 v-if="item.date !== rows[index - 1]?.date">
            {{ item.date ? formatDay(item.date, { dateStyle: 'full' }) : t('undated') }}
          </h2>
          <SessionEntry
            v-if="'journal' in item"
            :session="item"
            :commits="commitsOf(item)"
            :decisions
            :passages
            :counts="counts.get(item.id)"
            :moments-open="opened.has(item.id)"
            :selected="isSelected(item)"
            @update:moments-open="$event ? opened.add(item.id) : opened.delete(item.id)"
          />
          <DecisionEntry v-else :decision="item" />
        </div>
      </VirtualList>
      <EmptyState v-else :icon="SearchX" :message="t('noMatch')"
        ><UiButton @click="clearFilter">{{ t('clear') }}</UiButton></EmptyState
      >
    </template>
  </div>
</template>

<style scoped>
.timeline {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-width: 0;
  min-height: 0;
}

.toolbar {
  flex-wrap: wrap;
  padding-block: 5px;
}

.search {
  flex: 1 1 140px;
  max-width: 280px;
}

select {
  max-width: 160px;
}

.count {
  margin-left: auto;
  white-space: nowrap;
}

.row {
  max-width: 880px;
  margin: 0 auto;
  padding: 0 var(--space-4) var(--space-2);
}

h2 {
  padding: var(--space-4) 0 var(--space-2);
}
</style>
