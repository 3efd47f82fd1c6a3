<script setup lang="ts">
import { Check } from '@lucide/vue'
import { ContextMenu, DropdownMenu } from 'reka-ui/namespaced'
import type { MenuItem } from './menu'
import { shortcutLabel } from './shortcuts'

/** Opens from the element in its slot: on a click, or with `context` on a right click. */
const { context = false, side = 'bottom' } = defineProps<{
  items: MenuItem[]
  context?: boolean
  side?: 'top' | 'right' | 'bottom' | 'left'
}>()
const Parts = context ? ContextMenu : DropdownMenu
</script>

<template>
  <!-- A modal menu would hide the whole page from screen readers. -->
  <component :is="Parts.Root" :modal="false">
    <component :is="Parts.Trigger" as-child><slot /></component>
    <component :is="Parts.Portal">
      <component
        :is="Parts.Content"
        v-if="items.length"
        class="floating ui-menu"
        :collision-padding="8"
        v-bind="context ? {} : { side, sideOffset: 4, align: 'start' }"
      >
        <template v-for="(item, index) in items" :key="index">
          <component :is="Parts.Separator" v-if="item === 'separator'" class="ui-menu-separator" />
          <component
            :is="item.checked === undefined ? Parts.Item : Parts.CheckboxItem"
            v-else
            class="ui-menu-item"
            :model-value="item.checked"
            :disabled="item.disabled"
            @select="item.run()"
          >
            <span class="ui-menu-icon"
              ><component :is="item.checked ? Check : item.icon" v-if="item.checked || item.icon"
            /></span>
            <span class="truncate">{{ item.label }}</span>
            <span v-if="item.shortcut" class="meta ui-menu-shortcut">{{ shortcutLabel(item.shortcut) }}</span>
          </component>
        </template>
      </component>
    </component>
  </component>
</template>

<style>
.ui-menu {
  min-width: 200px;
  max-width: 360px;
  max-height: var(--reka-popper-available-height);
  overflow-y: auto;
  padding: var(--space-1);
  outline: 0;
}

.ui-menu-item {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  height: var(--row);
  padding: 0 var(--space-2);
  border-radius: 4px;
  outline: 0;
  cursor: default;
}

.ui-menu-item[data-highlighted] {
  background: var(--surface-selected);
}

.ui-menu-item[data-disabled] {
  opacity: 0.5;
}

.ui-menu-icon {
  display: grid;
  flex: none;
  width: 16px;
  color: var(--text-muted);
}

.ui-menu-shortcut {
  margin-left: auto;
  padding-left: var(--space-4);
}

.ui-menu-separator {
  margin: var(--space-1) 0;
  border-top: 1px solid var(--border);
}
</style>
