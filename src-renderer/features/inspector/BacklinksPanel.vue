<script setup lang="ts">
import { useNavigationStore } from '../../app/navigation'
import RetiredBadge from '../../app/RetiredBadge.vue'
import { useOutlineStore } from '../../app/outline'
import { useOperation } from '../../app/use-operation'
import FailedState from '../../ui/FailedState.vue'
import TypeGlyph from '../../ui/TypeGlyph.vue'
import VirtualList from '../../ui/VirtualList.vue'
import { fieldLabel } from './labels'
import { t } from './messages'

const navigation = useNavigationStore()
const { data, error, refresh } = useOperation(
  'backlinks',
  () => navigation.subject && { path: navigation.subject.path },
)

function viaLabel(type: string, via: string): string {
  const fields = useOutlineStore().types.find((known) => known.type === type)?.fields
  return via === 'link' ? t('link') : fieldLabel(fields?.find(({ name }) => name === via) ?? { name: via })
}
</script>

<template>
  <FailedState v-if="error" :error @retry="refresh" />
  <VirtualList
    v-else-if="data?.items.length"
    :key="navigation.subject?.path"
    v-slot="{ item }"
    class="rows"
    :items="data.items"
    :item-key="({ path }) => path"
    :label="t('backlinks')"
    :row-height="44"
    measure
    :row-attrs="() => ({ 'aria-selected': false })"
    @open="({ path, line }, event) => navigation.openNote(path, { line, aside: event.ctrlKey || event.metaKey })"
  >
    <TypeGlyph :type="item.type" :hollow="item.maturity === 'incubating'" />
    <div class="lines">
      <span class="truncate" :title="item.title">{{ item.title }}</span>
      <span class="meta">{{ item.via.map((via) => viaLabel(item.type, via)).join(', ') }}</span>
    </div>
    <RetiredBadge :path="item.path" />
  </VirtualList>
  <p v-else-if="data" class="muted">{{ t('noBacklinks') }}</p>
</template>

<style scoped>
.rows {
  max-height: calc(10 * var(--row));
  margin: 0 calc(-1 * var(--space-2));
}

.lines {
  display: grid;
  flex: 1;
  min-width: 0;
  padding: 3px 0;
}
</style>
