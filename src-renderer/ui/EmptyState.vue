<script setup lang="ts">
import type { Component } from 'vue'

/** One sentence on why there is nothing here; the slot takes the one action. */
const { icon = undefined, detail = undefined } = defineProps<{ icon?: Component; message: string; detail?: string }>()
</script>

<template>
  <div class="empty-state">
    <component :is="icon" v-if="icon" class="icon" />
    <p class="message">{{ message }}</p>
    <p v-if="detail" class="muted">{{ detail }}</p>
    <div v-if="$slots.default" class="actions"><slot /></div>
  </div>
</template>

<style scoped>
.empty-state {
  display: flex;
  flex: 1;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  gap: var(--space-1);
  padding: var(--space-5) var(--space-4);
  text-align: center;
}

.icon {
  width: 24px;
  height: 24px;
  margin-bottom: var(--space-1);
  color: var(--empty-icon, var(--text-muted));
}

p {
  max-width: min(460px, 100%);
  overflow-wrap: anywhere;
  text-wrap: balance;
}

.message {
  font-weight: 500;
}

.actions {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: var(--space-2);
  margin-top: var(--space-3);
}
</style>
