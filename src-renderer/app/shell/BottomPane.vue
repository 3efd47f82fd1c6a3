<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed } from 'vue'
import IconButton from '../../ui/IconButton.vue'
import { useLayoutStore } from '../layout'
import { t } from '../messages'
import PartBadge from './PartBadge.vue'
import { panes, present } from './parts'
import ResizablePane from './ResizablePane.vue'

const layout = useLayoutStore()
const pane = computed(() => present(panes).find(({ id }) => id === layout.paneId))
</script>

<template>
  <ResizablePane v-if="pane" v-model="layout.bottom.size" edge="top" :label="pane.title()">
    <div class="heading">
      <h3>{{ pane.title() }}</h3>
      <PartBadge :part="pane" />
      <span class="gap" />
      <IconButton :icon="X" :label="t('dismiss')" @click="layout.bottom.open = false" />
    </div>
    <div class="body"><component :is="pane.component" /></div>
  </ResizablePane>
</template>

<style scoped>
.heading {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  padding: var(--space-1) 6px 0 var(--space-3);
}

.gap {
  flex: 1;
}

.body {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 0;
  overflow: auto;
}
</style>
