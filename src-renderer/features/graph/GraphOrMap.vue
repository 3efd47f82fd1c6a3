<script setup lang="ts">
import { defineAsyncComponent } from 'vue'
import { useGraphLayer } from './layer'

const GraphView = defineAsyncComponent(() => import('./GraphView.vue'))
const MapView = defineAsyncComponent(() => import('./map/MapView.vue'))
const layer = useGraphLayer()
</script>

<template>
  <KeepAlive>
    <MapView v-if="layer === 'map'" />
    <GraphView v-else />
  </KeepAlive>
</template>
