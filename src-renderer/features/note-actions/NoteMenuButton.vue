<script setup lang="ts">
import { Ellipsis } from '@lucide/vue'
import { computed } from 'vue'
import { useOutlineStore } from '../../app/outline'
import UiMenu from '../../ui/UiMenu.vue'
import { noteMenu } from './actions'
import { t } from './messages'

const { path } = defineProps<{ path: string }>()
const outline = useOutlineStore()
const items = computed(() => {
  const note = outline.byPath.get(path)
  return note ? noteMenu(note) : []
})
</script>

<template>
  <UiMenu v-if="items.length" :items>
    <button type="button" class="icon-button" :aria-label="t('menu')" :title="t('menu')"><Ellipsis /></button>
  </UiMenu>
</template>
