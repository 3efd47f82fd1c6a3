<script setup lang="ts">
import { useOperation } from '../../app/use-operation'
import { engineText } from '../../ui/engine-text/engine-text'
import CodeView from '../../ui/CodeView.vue'
import LoadingState from '../../ui/LoadingState.vue'
import PathText from '../../ui/PathText.vue'
import { t as codeText } from '../code/messages'
import CaptionedBlock from './CaptionedBlock.vue'
import type { Entry } from './entries'
import { t } from './messages'
import SinceSeen from './SinceSeen.vue'

const { entry, cited } = defineProps<{
  entry: Entry
  cited: { path: string; symbol?: string; reason?: string }
}>()
const { data, error } = useOperation(
  'readSource',
  () => ({ path: cited.path, symbol: cited.symbol }),
  () => entry.project.id,
)
</script>

<template>
  <CaptionedBlock>
    <template #caption>
      <PathText :path="cited.path" />
      <span v-if="cited.symbol" class="mono truncate symbol">{{ cited.symbol }}</span>
    </template>
    <p v-if="error" class="warning">{{ error.code === 'not-found' ? t('noFile') : engineText(error) }}</p>
    <LoadingState v-else-if="!data" />
    <p v-else-if="data.kind === 'binary'" class="muted">{{ codeText('binary') }}</p>
    <p v-else-if="data.kind === 'folder'" class="muted">{{ t('folder', { n: data.names.length }) }}</p>
    <template v-else>
      <p v-if="data.symbolMissing" class="warning">{{ codeText('noSymbol', { symbol: cited.symbol ?? '' }) }}</p>
      <SinceSeen :entry :name="cited.path" :text="data.text" />
      <CodeView class="source" :text="data.text" :path="data.path" :line="data.line" wrap />
    </template>
    <p v-if="cited.reason" class="meta">{{ cited.reason }}</p>
  </CaptionedBlock>
</template>

<style scoped>
.symbol {
  color: var(--text);
}

.warning {
  color: var(--warning);
}

.source :deep(.cm-editor) {
  max-height: 340px;
}
</style>
