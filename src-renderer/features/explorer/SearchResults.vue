<script setup lang="ts">
import { refDebounced } from '@vueuse/core'
import { computed, ref, toRef, useTemplateRef, watch } from 'vue'
import { useNavigationStore } from '../../app/navigation'
import { useOutlineStore } from '../../app/outline'
import { candidate, rank } from '../../app/palette/rank'
import { useOperation } from '../../app/use-operation'
import EmptyState from '../../ui/EmptyState.vue'
import FailedState from '../../ui/FailedState.vue'
import LoadingState from '../../ui/LoadingState.vue'
import MarkedText from '../../ui/MarkedText.vue'
import TypeGlyph from '../../ui/TypeGlyph.vue'
import UiButton from '../../ui/UiButton.vue'
import VirtualList from '../../ui/VirtualList.vue'
import { t } from './messages'

interface Hit {
  id: string
  type: string | null
  title: string
  path: string
  line?: number
  snippet?: string
}

const { query } = defineProps<{ query: string }>()
defineEmits<{ clear: [] }>()
const outline = useOutlineStore()
const navigation = useNavigationStore()
const list = useTemplateRef('list')
const active = ref(0)

const settledQuery = refDebounced(
  toRef(() => query),
  120,
)
const { data, error, pending, refresh } = useOperation('search', () => ({ query: settledQuery.value, limit: 100 }))
const names = computed(() => outline.entries.map((entry) => candidate<Hit>(entry, entry.title, entry.id)))
const keyOf = ({ path, id }: Hit): string => `${path}#${id}`

// Titles match at once and on parts of words; the full text follows. A note found both ways keeps its first place.
const hits = computed(() => {
  const found: Hit[] = [...rank(names.value, query, { loose: false }), ...(data.value?.results ?? [])]
  return [...new Map(found.map((hit) => [keyOf(hit), hit])).values()]
})

watch(
  () => query,
  () => (active.value = 0),
)

function open({ id, type, path, line }: Hit, { ctrlKey, metaKey }: MouseEvent | KeyboardEvent): void {
  if (type === 'journal') navigation.showView('timeline', id)
  else navigation.openNote(path, { line, aside: ctrlKey || metaKey })
}

defineExpose({ handleKey: (event: KeyboardEvent): void => list.value?.handleKey(event) })
</script>

<template>
  <FailedState v-if="error" :error @retry="refresh" />
  <VirtualList
    v-else-if="hits.length"
    ref="list"
    v-slot="{ item }"
    v-model:active="active"
    class="results"
    :items="hits"
    :item-key="keyOf"
    :row-height="44"
    :label="t('results')"
    @open="open"
  >
    <TypeGlyph class="glyph" :type="item.type" :hollow="outline.byPath.get(item.path)?.maturity === 'incubating'" />
    <div class="lines">
      <MarkedText class="truncate" :text="item.title" :query :title="item.title" />
      <MarkedText class="truncate meta" :text="item.snippet || item.id" :query from-match />
    </div>
  </VirtualList>
  <LoadingState v-else-if="pending || settledQuery !== query" />
  <EmptyState v-else :message="t('noMatch', { query })">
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
</style>
