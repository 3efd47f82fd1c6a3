<script setup lang="ts">
import { computed, ref } from 'vue'
import type { CodeMap } from '../../../../src-main/subjects/graph/map/code-map'
import SearchField from '../../../ui/SearchField.vue'
import TypeGlyph from '../../../ui/TypeGlyph.vue'
import VirtualList from '../../../ui/VirtualList.vue'
import { t } from './messages'

const { map } = defineProps<{ map: CodeMap }>()
const litId = defineModel<string>()

const text = ref('')
const rules = computed(() => {
  const wanted = text.value.trim().toLowerCase()
  const here = map.top.rules.toSorted((a, b) => a - b).flatMap((n) => map.rules[n] ?? [])
  return here.filter(({ title }) => title.toLowerCase().includes(wanted))
})
</script>

<template>
  <section class="map-rules">
    <h3>{{ t('lightRule') }}</h3>
    <p v-if="!map.top.rules.length" class="muted">{{ t('nonePlaced') }}</p>
    <template v-else>
      <SearchField v-model="text" :label="t('findRule')" />
      <p v-if="!rules.length" class="muted">{{ t('noMatch') }}</p>
      <VirtualList
        v-else
        :items="rules"
        :item-key="({ id }) => id"
        :label="t('placedRules')"
        :active="rules.findIndex(({ id }) => id === litId)"
        @update:active="litId = rules[$event]?.id"
      >
        <template #default="{ item: { type, title, broad } }">
          <TypeGlyph :type />
          <span class="truncate" :class="{ muted: broad }" :title>{{ title }}</span>
        </template>
      </VirtualList>
    </template>
  </section>
</template>

<style scoped>
.map-rules {
  display: flex;
  flex: 1 0 180px;
  flex-direction: column;
  gap: var(--space-1);
  min-height: 0;
}

.search-field {
  flex: none;
}
</style>
