<script setup lang="ts">
import { computed, ref } from 'vue'
import type { SourceList } from '../../../src-main/subjects/sources/list'
import { formatNumber } from '../../ui/i18n'
import { SOURCE_TYPE } from '../../ui/node-types'
import PathText from '../../ui/PathText.vue'
import TypeGlyph from '../../ui/TypeGlyph.vue'
import UiButton from '../../ui/UiButton.vue'
import { t } from './messages'

/** The sources that have passages, the fullest first. With `onOpen`, each is a button. */
const { list, onOpen = undefined } = defineProps<{ list: SourceList; onOpen?: (path: string) => void }>()

const AT_FIRST = 6
const isWhole = ref(false)
const sorted = computed(() => list.sources.filter(({ passages }) => passages).sort((a, b) => b.passages - a.passages))
const shown = computed(() => (isWhole.value ? sorted.value : sorted.value.slice(0, AT_FIRST)))
const share = (count: number): string => `${(100 * count) / (sorted.value[0]?.passages ?? 1)}%`
</script>

<template>
  <div class="source-table">
    <component
      :is="onOpen ? 'button' : 'p'"
      v-for="{ path, passages, triggered, waiting } in shown"
      :key="path"
      class="source"
      :type="onOpen && 'button'"
      :title="list.hasVault ? t('counted', { n: triggered, total: formatNumber(passages) }) : undefined"
      @click="onOpen?.(path)"
    >
      <TypeGlyph :type="SOURCE_TYPE" />
      <PathText :path />
      <span class="bar">
        <span class="triggered" :style="{ width: share(triggered) }" />
        <span class="waiting" :style="{ width: share(waiting) }" />
        <span class="skipped" :style="{ width: share(passages - triggered - waiting) }" />
      </span>
      <span class="meta count">{{
        list.hasVault ? t('ofTotal', { n: triggered, total: formatNumber(passages) }) : t('passages', { n: passages })
      }}</span>
    </component>
    <UiButton v-if="shown.length < sorted.length" class="more" variant="quiet" @click="isWhole = true">{{
      t('showAll', { n: sorted.length })
    }}</UiButton>
  </div>
</template>

<style scoped>
.source-table {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) minmax(48px, 20%) auto;
  gap: 0 var(--space-2);
  margin: 0 calc(-1 * var(--space-2));
}

.source {
  display: grid;
  grid-column: 1 / -1;
  grid-template-columns: subgrid;
  align-items: center;
  min-height: var(--row);
  padding: 0 var(--space-2);
  border-radius: var(--radius);
}

button.source:hover {
  background: var(--surface-hover);
}

.bar {
  display: flex;
  height: 6px;
}

.triggered {
  background: var(--type-rule);
}

.waiting {
  background: var(--border-strong);
}

.skipped {
  background: var(--surface-hover);
}

.count {
  text-align: end;
  white-space: nowrap;
}

.more {
  grid-column: 1 / -1;
  justify-self: start;
}
</style>
