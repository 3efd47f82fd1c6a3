<script setup lang="ts">
import { useMutationObserver, useResizeObserver } from '@vueuse/core'
import { useTemplateRef } from 'vue'
import UiTooltip from '../../ui/UiTooltip.vue'
import CommandButton from '../CommandButton.vue'
import { findCommand } from '../commands'
import { t } from '../messages'
import { useNavigationStore } from '../navigation'
import PartBadge from './PartBadge.vue'
import { present, views } from './parts'

defineProps<{ inspectable: boolean }>()
const navigation = useNavigationStore()
const tabs = useTemplateRef('tabs')

/** Measured, because the room that the names need depends on the language, the font and the badges. */
function fit(): void {
  const row = tabs.value
  if (!row) return
  for (const form of ['full', 'names', 'tight', 'icons']) {
    row.dataset.form = form
    if (row.scrollWidth <= row.clientWidth) return
  }
}

useResizeObserver(tabs, fit)
useMutationObserver(tabs, fit, { subtree: true, childList: true, characterData: true })
</script>

<template>
  <header class="toolbar view-tabs">
    <CommandButton id="layout.sidebar" />
    <CommandButton id="history.back" />
    <CommandButton id="history.forward" />
    <nav ref="tabs" :class="{ spare: !inspectable }" :aria-label="t('views')">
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
          <span class="name">{{ view.title() }}</span>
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
}

nav {
  display: flex;
  flex: 1;
  min-width: 0;
  margin: 0 2px;
  overflow-x: auto;
  scrollbar-width: none;
}

/* The inspector's button has its room in every view, so that the tabs keep one form. */
.spare {
  margin-right: calc(var(--row) + 2px);
}

.tab {
  position: relative;
  display: flex;
  flex: none;
  align-items: center;
  gap: 6px;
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
  background: var(--surface-selected);
  color: var(--accent);
}

[data-form='names'] .tab,
[data-form='icons'] .tab {
  padding: 0 var(--space-2);
}

[data-form='tight'] .tab {
  gap: 3px;
  padding: 0 5px;
}

[data-form='names'] .tab > .lucide,
[data-form='tight'] .tab > .lucide {
  display: none;
}

/* Still read out, and shown in the tooltip. */
[data-form='icons'] .tab:not([aria-current]) .name {
  position: absolute;
  width: 1px;
  overflow: hidden;
  clip-path: inset(50%);
  white-space: nowrap;
}
</style>
