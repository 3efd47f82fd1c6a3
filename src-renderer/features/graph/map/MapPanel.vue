<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed } from 'vue'
import { isUnderPrefix } from '../../../../src-main/base/relative-paths'
import type { Area, CodeMap } from '../../../../src-main/subjects/graph/map/code-map'
import type { MapFindings } from '../../../../src-main/subjects/graph/map/findings'
import { useOperation } from '../../../app/use-operation'
import FailedState from '../../../ui/FailedState.vue'
import IconButton from '../../../ui/IconButton.vue'
import PathText from '../../../ui/PathText.vue'
import UiButton from '../../../ui/UiButton.vue'
import GoverningRules from '../GoverningRules.vue'
import MapRules from './MapRules.vue'
import { t } from './messages'
import type { Measure } from './readings'

const { map, area, found } = defineProps<{ map: CodeMap; area?: Area; measure: Measure; found?: MapFindings }>()
const litId = defineModel<string>('lit')
const emit = defineEmits<{ select: [area?: Area]; open: [area: Area]; openRule: [id: string] }>()

const MAX_LISTED = 50
const placeId = computed(() => area?.path && `folder:${area.path}`)
const {
  data: details,
  error,
  refresh,
} = useOperation('nodeDetails', () => (placeId.value ? { id: placeId.value } : undefined))
const governing = computed(() => (details.value?.id === placeId.value ? details.value?.governing : undefined))
const findings = computed(() => {
  const place = (area ?? map.top).path
  return found?.findings.filter(({ path }) => !place || isUnderPrefix(path, place)) ?? []
})
</script>

<template>
  <aside class="map-panel" :aria-label="t('details')">
    <section v-if="area">
      <header>
        <h2 class="mono">{{ area.path || t('root') }}</h2>
        <IconButton :icon="X" :label="t('clear')" @click="emit('select')" />
      </header>
      <p class="meta">{{ t('files', { n: area.files }) }} · {{ t('changes', { n: area.changes }) }}</p>
      <UiButton v-if="area.kind !== 'rest'" class="open" @click="emit('open', area)">{{
        t(`open-${area.kind}`)
      }}</UiButton>
    </section>

    <section v-if="measure !== 'coverage'">
      <h3>{{ t(measure) }}</h3>
      <p v-if="!found" class="muted" role="status">{{ t('searching') }}</p>
      <p v-else-if="!found.complete" class="muted">{{ t('incomplete') }}</p>
      <p v-else-if="!findings.length" class="muted">{{ t(`none-${measure}`) }}</p>
      <button
        v-for="{ id, path, title, count } in findings.slice(0, MAX_LISTED)"
        :key="`${id} ${path}`"
        type="button"
        class="entry finding"
        @click="emit('openRule', id)"
      >
        <PathText :path />
        <span class="meta truncate" :title>{{ count > 1 ? `${count} × ${title}` : title }}</span>
      </button>
      <p v-if="findings.length > MAX_LISTED" class="meta">{{ t('more', { n: findings.length - MAX_LISTED }) }}</p>
    </section>
    <section v-else-if="!area">
      <h3>{{ t('gaps') }}</h3>
      <p v-if="!map.gaps.length" class="muted">{{ t(map.commits ? 'noGaps' : 'noHistory') }}</p>
      <button v-for="gap in map.gaps" :key="gap.path" type="button" class="entry" @click="emit('select', gap)">
        <PathText :path="gap.path" />
        <span class="meta count">{{ t('changes', { n: gap.changes }) }}</span>
      </button>
    </section>

    <FailedState v-if="area && error" :error @retry="refresh" />
    <GoverningRules v-else-if="area && governing" :governing @select="litId = $event" />
    <MapRules v-else-if="!area" v-model="litId" :map />
  </aside>
</template>

<style scoped>
.map-panel {
  display: flex;
  flex-direction: column;
  gap: var(--space-3);
  padding: var(--space-3);
  overflow: hidden auto;
  border-left: 1px solid var(--border);
}

.map-panel :deep(h3) {
  font-size: var(--font-ui);
  font-weight: 500;
}

header {
  display: flex;
  align-items: start;
}

h2 {
  flex: 1;
  padding-top: var(--space-1);
  font-size: var(--font-ui);
  overflow-wrap: anywhere;
}

.open {
  margin-top: var(--space-2);
}

.entry {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 0 var(--space-2);
  width: 100%;
  min-height: 24px;
  border-radius: var(--radius);
  text-align: start;
}

.entry:hover {
  background: var(--surface-hover);
}

.finding {
  flex-direction: column;
  align-items: stretch;
  padding: 2px 0;
}

.count {
  flex: none;
}
</style>
