<script setup lang="ts">
import { computed, defineAsyncComponent, ref } from 'vue'
import { symbolInCitation } from '../../../src-main/notes/evidence/cited-line'
import { useOperation } from '../../app/use-operation'
import PathText from '../../ui/PathText.vue'
import { t } from './messages'

/** A cited file of the active project, which opens read-only at `symbol`. */
const { path, symbol = undefined } = defineProps<{ path: string; symbol?: string }>()
const CodeDialog = defineAsyncComponent(() => import('./CodeDialog.vue'))
const open = ref(false)
const { data } = useOperation('checkCitation', () => ({ path, symbol }))
const missing = computed(() => data.value?.missing)
const problem = computed(() => {
  if (!missing.value) return undefined
  return missing.value === 'file' ? t('noFile') : t('noSymbol', { symbol: symbol ?? symbolInCitation(path) ?? '' })
})
</script>

<template>
  <button
    type="button"
    class="code-link mono"
    :aria-label="symbol ? `${path} ${symbol}` : path"
    :title="problem"
    :aria-description="problem"
    @click="open = true"
  >
    <PathText :path :class="{ 'dead-link': missing === 'file' || (missing && !symbol) }" />
    <span v-if="symbol" class="truncate muted" :class="{ 'dead-link': missing }">{{ ` ${symbol}` }}</span>
    <span v-if="missing" class="meta missing">{{ t('missing') }}</span>
  </button>
  <CodeDialog v-if="open" :path :symbol @close="open = false" />
</template>

<style scoped>
.code-link {
  display: inline-flex;
  flex-wrap: wrap;
  gap: 0 var(--space-2);
  min-width: 0;
  max-width: 100%;
  border-radius: var(--radius);
  outline-offset: 1px;
}

.code-link:hover {
  color: var(--accent);
  text-decoration: underline;
}

.missing {
  color: var(--warning);
  font-family: var(--font);
}
</style>
