<script setup lang="ts">
import { useNavigationStore } from '../../app/navigation'
import InlineText from '../../ui/InlineText.vue'
import UiBadge from '../../ui/UiBadge.vue'
import type { Decision } from './filter'
import { t } from './messages'

defineProps<{ decision: Decision }>()
const navigation = useNavigationStore()
</script>

<template>
  <section class="decision" :aria-label="decision.title">
    <header>
      <h3>
        <button type="button" @click="navigation.openNote(decision.path, { line: decision.line })">
          <InlineText :text="decision.title" />
        </button>
      </h3>
      <UiBadge>{{ t('decision') }}</UiBadge>
      <UiBadge v-if="decision.superseded" tone="warning">{{ t('superseded') }}</UiBadge>
    </header>
    <p v-if="decision.decision"><InlineText :text="decision.decision" /></p>
  </section>
</template>

<style scoped>
.decision {
  padding: var(--space-1) var(--space-2) var(--space-3) var(--space-3);
  border-left: 2px solid var(--type-decision);
  overflow-wrap: anywhere;
}

header {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0 var(--space-3);
  min-height: var(--row);
}

p {
  margin: 0;
  white-space: pre-line;
}
</style>
