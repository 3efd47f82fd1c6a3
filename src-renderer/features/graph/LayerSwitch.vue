<script lang="ts">
/** Each layer has its own switch, so the one that comes must take the focus from the one that goes. */
let owesFocus = false
</script>

<script setup lang="ts">
import { computed, onActivated, onMounted, useTemplateRef } from 'vue'
import SegmentedControl from '../../ui/SegmentedControl.vue'
import { useGraphLayer, type GraphLayer } from './layer'
import { t } from './map/messages'

const layer = useGraphLayer()
const options = computed(() => (['graph', 'map'] as const).map((value) => ({ value, label: t(value) })))
const frame = useTemplateRef('frame')

function choose(next: GraphLayer): void {
  owesFocus = next !== layer.value
  layer.value = next
}

function takeFocus(): void {
  if (owesFocus) frame.value?.querySelector<HTMLElement>('[aria-checked=true]')?.focus()
  owesFocus = false
}

onMounted(takeFocus)
onActivated(takeFocus)
</script>

<template>
  <span ref="frame" class="layer-switch">
    <SegmentedControl :model-value="layer" :label="t('layer')" :options @update:model-value="choose" />
  </span>
</template>

<style scoped>
.layer-switch {
  display: flex;
}
</style>
