<script setup lang="ts">
const { tone = 'neutral' } = defineProps<{ tone?: 'neutral' | 'accent' | 'success' | 'warning' | 'danger' }>()
</script>

<template>
  <span class="ui-badge" :class="tone"><slot /></span>
</template>

<style scoped>
.ui-badge {
  display: inline-flex;
  flex: none;
  align-items: center;
  gap: var(--space-1);
  height: 18px;
  padding: 0 6px;
  border-radius: 9px;
  background: var(--surface-hover);
  color: var(--text-muted);
  font-size: var(--font-meta);
  font-variant-numeric: tabular-nums;
  font-weight: 500;
  white-space: nowrap;
}

.ui-badge :deep(.lucide) {
  width: 12px;
  height: 12px;
}

.accent {
  background: var(--surface-selected);
  color: var(--accent);
}

.success {
  background: var(--success-surface);
  color: var(--success);
}

.warning {
  background: var(--warning-surface);
  color: var(--warning);
}

.danger {
  background: var(--danger-surface);
  color: var(--danger);
}
</style>
