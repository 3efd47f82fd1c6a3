<script setup lang="ts">
import { refDebounced, until } from '@vueuse/core'
import { computed, onUnmounted, ref, toRef, useTemplateRef, watch } from 'vue'
import type { ProjectEntry } from '../../../src-main/studio/contract'
import { useNavigationStore } from '../../app/navigation'
import { useOutlineStore } from '../../app/outline'
import { candidate, rank } from '../../app/palette/rank'
import { useOperation } from '../../app/use-operation'
import { engineText } from '../../ui/engine-text/engine-text'
import EmptyState from '../../ui/EmptyState.vue'
import FailedState from '../../ui/FailedState.vue'
import LoadingState from '../../ui/LoadingState.vue'
import MarkedText from '../../ui/MarkedText.vue'
import TypeGlyph from '../../ui/TypeGlyph.vue'
import UiButton from '../../ui/UiButton.vue'
import VirtualList from '../../ui/VirtualList.vue'
import { useCheckoutsStore } from '../../app/projects/checkouts'
import { useProjectsStore } from '../../app/projects/store'
import { t } from './messages'
import { useExplorerStore } from './store'
import { useSearchEverywhere } from './use-search-everywhere'

interface Hit {
  id: string
  type: string | null
  title: string
  path: string
  line?: number
  snippet?: string
  /** Given when all projects are searched. */
  project?: ProjectEntry
}

const { query } = defineProps<{ query: string }>()
defineEmits<{ clear: [] }>()
const explorer = useExplorerStore()
const projects = useProjectsStore()
const checkouts = useCheckoutsStore()
const outline = useOutlineStore()
const navigation = useNavigationStore()
const list = useTemplateRef('list')
const active = ref(0)

const settledQuery = refDebounced(
  toRef(() => query),
  120,
)
const { data, error, pending, refresh, current } = useOperation('search', () =>
  explorer.everywhere ? undefined : { query: settledQuery.value, limit: 100 },
)
const all = useSearchEverywhere(() => (explorer.everywhere ? settledQuery.value : undefined))
const failures = computed(() =>
  (explorer.everywhere ? all.answers.value : []).flatMap(({ project, answer }) =>
    answer.ok ? [] : t('notSearched', { name: checkouts.labelOf(project), cause: engineText(answer.error) }),
  ),
)
const names = computed(() =>
  [...outline.entries, ...outline.sources].map((entry) => candidate<Hit>(entry, entry.title, entry.id)),
)
const keyOf = ({ project, path, id }: Hit): string => `${project?.id ?? ''}/${path}#${id}`

// Titles match at once and on parts of words; the full text follows. A note found both ways keeps its first place.
const hits = computed((): Hit[] => {
  if (explorer.everywhere)
    return all.answers.value.flatMap(({ project, answer }) =>
      answer.ok ? answer.value.results.map((hit) => ({ ...hit, project })) : [],
    )
  const found: Hit[] = [...rank(names.value, query, { loose: false }), ...(data.value?.results ?? [])]
  return [...new Map(found.map((hit) => [keyOf(hit), hit])).values()]
})

watch([() => query, () => explorer.everywhere], () => (active.value = 0))

function isIncubating({ project, path }: Hit): boolean {
  return project ? path.includes('/incubating/') : outline.byPath.get(path)?.maturity === 'incubating'
}

function open({ id, type, path, line, project }: Hit, { ctrlKey, metaKey }: MouseEvent | KeyboardEvent): void {
  if (project) projects.activate(project.id)
  if (type === 'journal') navigation.showView('timeline', id)
  else navigation.openNote(path, { line, aside: ctrlKey || metaKey })
}

let isGone = false
onUnmounted(() => (isGone = true))

/** The list may still be that of the last query, so Enter on the first row waits for the answer. */
async function openBest(event: KeyboardEvent): Promise<void> {
  const asked = query
  await until(() => settledQuery.value === asked || query !== asked).toBe(true)
  await current()
  await until(all.pending).toBe(0)
  const [best] = hits.value
  if (best && query === asked && !isGone) open(best, event)
}

function handleKey(event: KeyboardEvent): void {
  if (event.key === 'Enter' && !event.isComposing && active.value === 0) void openBest(event)
  else list.value?.handleKey(event)
}

defineExpose({ handleKey })
</script>

<template>
  <p v-for="failure in failures" :key="failure" class="meta failure" role="alert">{{ failure }}</p>
  <FailedState v-if="error" :error @retry="refresh" />
  <VirtualList
    v-else-if="hits.length"
    ref="list"
    :key="explorer.scope"
    v-slot="{ item }"
    v-model:active="active"
    class="results"
    :items="hits"
    :item-key="keyOf"
    :row-height="explorer.everywhere ? 62 : 44"
    :label="t('results')"
    @open="open"
  >
    <TypeGlyph class="glyph" :type="item.type" :hollow="isIncubating(item)" />
    <div class="lines">
      <MarkedText class="truncate" :text="item.title" :query :title="item.title" />
      <MarkedText class="truncate meta" :text="item.snippet || item.id" :query from-match />
      <span v-if="item.project" class="truncate meta project">{{ checkouts.labelOf(item.project) }}</span>
    </div>
  </VirtualList>
  <LoadingState v-else-if="pending || all.pending.value || settledQuery !== query" />
  <EmptyState v-else :message="t(explorer.everywhere ? 'noMatchAnywhere' : 'noMatch', { query })">
    <UiButton
      v-if="explorer.hasOthers && !explorer.everywhere"
      variant="primary"
      @click="explorer.scope = 'everywhere'"
      >{{ t('searchAll') }}</UiButton
    >
    <UiButton @click="$emit('clear')">{{ t('clear') }}</UiButton>
  </EmptyState>
</template>

<style scoped>
.results {
  padding: 0 var(--space-2) var(--space-2);
}

.glyph {
  align-self: flex-start;
  margin-top: 6px;
}

.lines {
  display: grid;
  min-width: 0;
}

.project {
  font-weight: 600;
}

.failure {
  padding: 0 var(--space-4) var(--space-2);
  color: var(--danger);
}
</style>
