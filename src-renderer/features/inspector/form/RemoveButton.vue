<script setup lang="ts">
import { X } from '@lucide/vue'
import { t } from '../messages'

defineProps<{ item: string }>()
</script>

<template>
  <button type="button" class="remove muted" :aria-label="t('remove', { item })" :title="t('remove', { item })">
    <X />
  </button>
</template>

<style scoped>
.remove {
  display: flex;
  flex: none;
  padding: var(--space-1);
  border-radius: var(--radius);
}

.remove:hover {
  color: var(--danger);
}

.lucide {
  width: 14px;
  height: 14px;
}
</style>
