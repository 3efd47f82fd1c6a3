<script setup lang="ts">
import { ChevronDown, ChevronRight, MousePointerClick } from '@lucide/vue'
import { computed } from 'vue'
import EmptyState from '../../ui/EmptyState.vue'
import { SOURCE_TYPE } from '../../ui/node-types'
import UiButton from '../../ui/UiButton.vue'
import { useLayoutStore } from '../layout'
import { t } from '../messages'
import { useNavigationStore } from '../navigation'
import PartBadge from './PartBadge.vue'
import { panels, present } from './parts'
import ResizablePane from './ResizablePane.vue'

const layout = useLayoutStore()
const navigation = useNavigationStore()
const shown = computed(() =>
  present(panels).filter(({ forSources }) => navigation.subject?.type !== SOURCE_TYPE || forSources),
)
</script>

<template>
  <ResizablePane v-model="layout.inspector.size" edge="left" :label="t('inspector')">
    <div v-if="navigation.subject" class="panels">
      <section v-for="panel in shown" :key="panel.id" :aria-label="panel.title()">
        <h3>
          <button
            type="button"
            :aria-expanded="!layout.foldedPanels[panel.id]"
            @click="layout.foldedPanels[panel.id] = !layout.foldedPanels[panel.id]"
          >
            <component :is="layout.foldedPanels[panel.id] ? ChevronRight : ChevronDown" class="muted" />
            {{ panel.title() }}
            <PartBadge :part="panel" />
          </button>
        </h3>
        <div v-if="!layout.foldedPanels[panel.id]" class="body"><component :is="panel.component" /></div>
      </section>
    </div>
    <EmptyState v-else :icon="MousePointerClick" :message="t('nothingSelected')">
      <UiButton @click="layout.inspector.open = false">{{ t('hideInspector') }}</UiButton>
    </EmptyState>
  </ResizablePane>
</template>

<style scoped>
.panels {
  overflow: hidden auto;
}

section {
  border-bottom: 1px solid var(--border);
}

h3 button {
  display: flex;
  align-items: center;
  gap: var(--space-1);
  width: 100%;
  height: 36px;
  padding: 0 var(--space-2);
}

.body {
  padding: 0 var(--space-3) var(--space-3);
}
</style>
