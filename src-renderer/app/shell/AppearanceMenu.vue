<script setup lang="ts">
import { Settings2 } from '@lucide/vue'
import { computed } from 'vue'
import type { MenuItem } from '../../ui/menu'
import UiMenu from '../../ui/UiMenu.vue'
import { commands } from '../commands'
import { t } from '../messages'

function itemsOf(prefix: string): MenuItem[] {
  return commands.value
    .filter(({ id }) => id.startsWith(prefix))
    .map(({ title, checked, run }) => ({ label: title(), checked: checked?.(), run }))
}

const items = computed<MenuItem[]>(() => [...itemsOf('theme.'), 'separator', ...itemsOf('language.')])
</script>

<template>
  <UiMenu :items side="right">
    <button type="button" class="icon-button" :aria-label="t('appearance')" :title="t('appearance')">
      <Settings2 />
    </button>
  </UiMenu>
</template>
