<script setup lang="ts">
import UiTooltip from '../../ui/UiTooltip.vue'
import CommandButton from '../CommandButton.vue'
import { findCommand } from '../commands'
import { t } from '../messages'
import { useNavigationStore } from '../navigation'
import PartBadge from './PartBadge.vue'
import { present, views } from './parts'

defineProps<{ inspectable: boolean }>()
const navigation = useNavigationStore()
</script>

<template>
  <header class="toolbar view-tabs">
    <CommandButton id="layout.sidebar" />
    <CommandButton id="history.back" />
    <CommandButton id="history.forward" />
    <nav :aria-label="t('views')">
      <UiTooltip
        v-for="view in present(views)"
        :key="view.id"
        :text="view.title()"
        :shortcut="findCommand(`view.${view.id}`)?.shortcut"
      >
        <button
          type="button"
          class="tab"
          :aria-current="view.id === navigation.view ? 'page' : undefined"
          @click="navigation.showView(view.id)"
        >
          <component :is="view.icon" v-if="view.icon" />
          <span class="truncate">{{ view.title() }}</span>
          <PartBadge :part="view" />
        </button>
      </UiTooltip>
    </nav>
    <CommandButton id="palette.notes" />
    <CommandButton id="palette.commands" />
    <CommandButton v-if="inspectable" id="layout.inspector" />
  </header>
</template>

<style scoped>
.view-tabs {
  gap: 0;
  height: var(--toolbar);
  padding: 0 6px;
  container-type: inline-size;
}

nav {
  display: flex;
  flex: 1;
  gap: 2px;
  min-width: 0;
  margin: 0 var(--space-2);
}

.tab {
  display: flex;
  align-items: center;
  gap: 6px;
  min-width: 0;
  height: var(--row);
  padding: 0 10px;
  border-radius: var(--radius);
  color: var(--text-muted);
  font-weight: 500;
  transition: background var(--transition);
}

.tab:hover {
  background: var(--surface-hover);
  color: var(--text);
}

.tab[aria-current] {
  flex: none;
  background: var(--surface-selected);
  color: var(--accent);
}

@container (width < 820px) {
  .tab {
    padding: 0 6px;
  }

  .tab > .lucide {
    display: none;
  }
}

@container (width < 660px) {
  nav {
    margin: 0;
  }

  .tab {
    padding: 0 5px;
  }
}
</style>
