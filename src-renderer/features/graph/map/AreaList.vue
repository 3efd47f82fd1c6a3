<script setup lang="ts">
import { computed } from 'vue'
import VirtualList from '../../../ui/VirtualList.vue'
import { t } from './messages'
import { withParts, type Reading } from './readings'

const { top, selected, litRule } = defineProps<{ top: Reading; selected?: string; litRule?: number }>()
const emit = defineEmits<{ select: [reading?: Reading]; open: [reading: Reading]; up: [] }>()

const rows = computed(() =>
  top.parts.flatMap(withParts).filter(({ area }) => litRule === undefined || area.rules.includes(litRule)),
)
const at = computed(() => rows.value.findIndex(({ key }) => key === selected))
</script>

<template>
  <VirtualList
    role="tree"
    :items="rows"
    :item-key="({ key }) => key"
    :label="t('list')"
    :active="at"
    :row-attrs="({ level }) => ({ 'aria-level': level })"
    @update:active="emit('select', rows[$event])"
    @open="(reading, event) => (event.type === 'keydown' || event.detail > 1) && emit('open', reading)"
    @keydown.backspace="emit('up')"
  >
    <template #default="{ item: { name, level, tone, strength, figure, area } }">
      <span
        class="map-swatch map-tone"
        :class="tone"
        :style="{ marginLeft: `${16 * (level - 1)}px`, '--strength': strength }"
      />
      <span class="truncate name">{{ name }}</span>
      <span class="meta">{{ t('changes', { n: area.changes }) }}</span>
      <span class="meta truncate figure">{{ figure }}</span>
    </template>
  </VirtualList>
</template>

<style scoped>
.name {
  flex: 1;
}

.figure {
  width: 28%;
  text-align: end;
}
</style>
