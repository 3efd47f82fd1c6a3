<script setup lang="ts">
import type { SetupReport } from '../../../src-main/subjects/setup/setup'
import { engineText } from '../../ui/engine-text/engine-text'
import { formatNumber } from '../../ui/i18n'
import UiButton from '../../ui/UiButton.vue'
import UiDialog from '../../ui/UiDialog.vue'
import { t } from './messages'

defineProps<{ report: SetupReport }>()
const emit = defineEmits<{ close: [] }>()
</script>

<template>
  <UiDialog :open="true" :title="t('initDone')" :width="600" @update:open="emit('close')">
    <div class="result">
      <p>
        {{ report.passages ? t('read', { n: report.passages, sources: report.sources.length }) : t('noRules') }}
        {{ t('changed', { n: report.files.length }) }}
      </p>
      <p v-for="{ message } in [...report.notices, ...report.problems]" :key="message" class="notice">
        {{ engineText(message) }}
      </p>
      <section v-if="report.clients.length">
        <h3>{{ t('chatCosts') }}</h3>
        <p v-for="{ id, name, tokens } in report.clients" :key="id">{{ name }}: {{ formatNumber(tokens) }}</p>
      </section>
      <p v-else>{{ t('noClient') }}</p>
      <section v-if="report.stalePaths.length">
        <h3>{{ t('stale', { n: report.stalePaths.length }) }}</h3>
        <p v-for="({ file, line, path }, n) in report.stalePaths" :key="n">
          <code>{{ path }}</code> <span class="meta">{{ file }}:{{ line }}</span>
        </p>
      </section>
      <section v-if="report.next">
        <h3>{{ t('next') }}</h3>
        <p class="muted">{{ t('curate') }}</p>
        <code class="command">{{ report.next }}</code>
      </section>
    </div>
    <template #actions>
      <UiButton variant="primary" data-autofocus @click="emit('close')">{{ t('done') }}</UiButton>
    </template>
  </UiDialog>
</template>

<style scoped>
.result {
  display: grid;
  gap: var(--space-4);
  overflow-wrap: anywhere;
}

section {
  display: grid;
  gap: var(--space-1);
}

h3 {
  font-size: inherit;
}

.notice,
.command {
  padding: var(--space-2) var(--space-3);
  border: 1px solid var(--border);
  border-radius: var(--radius);
}

.command {
  user-select: all;
}
</style>
