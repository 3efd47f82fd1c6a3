<script setup lang="ts">
import { computed } from 'vue'
import type { CodeMap } from '../../../../src-main/subjects/graph/map/code-map'
import { t } from './messages'
import type { Measure } from './readings'

const { map } = defineProps<{ map: CodeMap; measure: Measure }>()
const broad = computed(() => map.rules.filter((rule) => rule.broad).length)
</script>

<template>
  <div class="legend meta">
    <span>
      <span
        v-for="strength in [0, 0.5, 1]"
        :key="strength"
        class="map-swatch map-tone"
        :class="measure"
        :style="{ '--strength': strength }"
      />
      {{ t(`more-${measure}`) }}
    </span>
    <span v-if="measure === 'coverage' && map.commits"><span class="map-swatch map-tone bare" />{{ t('bare') }}</span>
    <span>{{ map.commits ? t('sizeByChange', { n: map.commits }) : t('sizeByFiles') }}</span>
    <span v-if="measure === 'coverage' && broad" :title="t('broadMeans')">{{ t('broad', { n: broad }) }}</span>
  </div>
</template>

<style scoped>
.legend,
.legend > span {
  display: flex;
  align-items: center;
}

.legend {
  flex-wrap: wrap;
  gap: 0 var(--space-4);
  min-height: var(--row);
}

.map-swatch {
  margin-right: 2px;
}

.map-swatch:last-of-type {
  margin-right: 6px;
}
</style>
