<script setup lang="ts">
import { TooltipContent, TooltipPortal, TooltipRoot, TooltipTrigger } from 'reka-ui'
import { shortcutLabel } from './shortcuts'

defineOptions({ inheritAttrs: false })
const { shortcut = undefined, side = 'bottom' } = defineProps<{
  text: string
  shortcut?: string
  side?: 'top' | 'right' | 'bottom' | 'left'
}>()
</script>

<template>
  <TooltipRoot>
    <TooltipTrigger as-child v-bind="$attrs"><slot /></TooltipTrigger>
    <TooltipPortal>
      <TooltipContent class="floating ui-tooltip" :side :side-offset="6" :collision-padding="8">
        {{ text }}
        <span v-if="shortcut" class="muted">{{ shortcutLabel(shortcut) }}</span>
      </TooltipContent>
    </TooltipPortal>
  </TooltipRoot>
</template>

<style>
.ui-tooltip {
  display: flex;
  gap: var(--space-2);
  max-width: 420px;
  padding: var(--space-1) var(--space-2);
  font-size: var(--font-meta);
  overflow-wrap: anywhere;
  white-space: pre-line;
}
</style>
