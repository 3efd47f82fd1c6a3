<script setup lang="ts">
import { ChevronDown, CircleAlert, CopyPlus, RotateCcw, Trash2 } from '@lucide/vue'
import { computed } from 'vue'
import { showDialog } from '../../app/dialogs'
import { engineText } from '../../ui/engine-text/engine-text'
import type { MenuItem } from '../../ui/menu'
import UiButton from '../../ui/UiButton.vue'
import UiMenu from '../../ui/UiMenu.vue'
import { t } from './messages'
import { useTableStore } from './store'

const table = useTableStore()
const title = computed(() => table.saved?.title ?? t('allNotes'))
const saveAs = (): Promise<void> => showDialog(import('./SaveViewDialog.vue'))

const items = computed((): MenuItem[] => [
  { label: t('allNotes'), checked: !table.saved, run: () => table.choose(undefined) },
  ...table.views.map((view) => ({
    label: view.title,
    icon: view.failure && CircleAlert,
    checked: view.name === table.saved?.name,
    run: () => table.choose(view.name),
  })),
  ...(table.listingError
    ? [{ label: engineText(table.listingError), icon: CircleAlert, run: table.refreshViews }]
    : []),
  'separator',
  { label: t('saveAs'), icon: CopyPlus, disabled: !!table.saved?.failure, run: saveAs },
  { label: t('revert'), icon: RotateCcw, disabled: !table.isChanged, run: () => table.choose(table.saved?.name) },
  { label: t('removeView'), icon: Trash2, disabled: !table.saved?.view, run: table.remove },
])
</script>

<template>
  <div class="view-picker">
    <UiMenu :items>
      <UiButton class="name" :aria-label="t('viewNamed', { title })" @focus="table.refreshViews">
        <span class="truncate">{{ title }}</span>
        <ChevronDown class="muted" />
      </UiButton>
    </UiMenu>
    <UiButton
      v-if="table.isChanged && !table.saved?.failure"
      variant="quiet"
      class="save"
      @click="table.saved ? table.save() : saveAs()"
    >
      {{ t('saveView') }}
    </UiButton>
  </div>
</template>

<style scoped>
.view-picker {
  display: flex;
  gap: var(--space-1);
}

.name {
  max-width: 260px;
  padding-right: var(--space-2);
}

.view-picker .save {
  color: var(--accent);
}
</style>
