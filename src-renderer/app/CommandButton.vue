<script setup lang="ts">
import { computed } from 'vue'
import IconButton from '../ui/IconButton.vue'
import { findCommand, isEnabled } from './commands'

/** An icon button that takes its icon, tooltip, shortcut and state from the command list. */
const { id, side = 'bottom' } = defineProps<{ id: string; side?: 'top' | 'right' | 'bottom' | 'left' }>()
const command = computed(() => findCommand(id))
</script>

<template>
  <IconButton
    v-if="command?.icon"
    :icon="command.icon"
    :label="command.title()"
    :shortcut="command.shortcut"
    :disabled="!isEnabled(command)"
    :side
    @click="command.run()"
  />
</template>
