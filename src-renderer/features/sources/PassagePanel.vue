<script setup lang="ts">
import { computed } from 'vue'
import UiBadge from '../../ui/UiBadge.vue'
import UiButton from '../../ui/UiButton.vue'
import { t } from './messages'
import { useSourcesStore } from './store'
import { firedText, triggerGroups } from './triggers'

const sources = useSourcesStore()
const passage = computed(() => sources.cursor?.passage)
const groups = computed(() => (passage.value ? triggerGroups(passage.value.curation) : []))
const fired = computed(() => passage.value && sources.firedCount(passage.value))
</script>

<template>
  <p v-if="!passage" class="muted">{{ t('noPassage') }}</p>
  <div v-else class="passage">
    <p class="kind meta">
      {{ t('line', { line: passage.line }) }}
      <UiBadge v-if="passage.curation.strong" tone="warning">{{ t('strong') }}</UiBadge>
      <UiBadge v-if="passage.curation.skip">{{ t('skip') }}</UiBadge>
      <span v-if="fired !== undefined">· {{ firedText(fired) }}</span>
    </p>
    <div v-for="{ label, icon, values } in groups" :key="label">
      <p class="kind"><component :is="icon" class="muted" />{{ label }}</p>
      <ul v-if="values.length" :aria-label="label">
        <li v-for="(value, n) in values" :key="n" class="mono">{{ value }}</li>
      </ul>
    </div>
    <p v-if="!groups.length && !passage.curation.skip" class="muted">{{ t('noneDetail') }}</p>
    <p v-else-if="groups.length && fired === undefined" class="meta">{{ t('noSessions') }}</p>
    <div class="actions">
      <UiButton :disabled="!passage.id" @click="sources.openRule">{{ t('openRule') }}</UiButton>
      <UiButton @click="sources.moveToNote">{{ t('toNote') }}</UiButton>
    </div>
  </div>
</template>

<style scoped>
.passage {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-3);
}

.kind,
.actions {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: var(--space-2);
}

ul {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-1);
  margin: var(--space-1) 0 0;
  padding: 0;
  list-style: none;
}

li {
  padding: 1px 6px;
  border-radius: 4px;
  background: var(--surface-hover);
  overflow-wrap: anywhere;
}
</style>
