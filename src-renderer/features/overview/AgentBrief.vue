<script setup lang="ts">
import { ScrollText } from '@lucide/vue'
import { ref } from 'vue'
import { bridge } from '../../app/bridge'
import { showToast } from '../../app/toasts'
import { useOperation } from '../../app/use-operation'
import FailedState from '../../ui/FailedState.vue'
import LoadingState from '../../ui/LoadingState.vue'
import UiButton from '../../ui/UiButton.vue'
import UiDialog from '../../ui/UiDialog.vue'
import { t } from './messages'

const open = ref(false)
const { data, error, refresh } = useOperation('brief', () => (open.value ? {} : undefined))

function copy(text: string): void {
  bridge.copyText(text)
  showToast(t('copied'), { tone: 'success' })
}
</script>

<template>
  <UiButton variant="quiet" :icon="ScrollText" @click="open = true">{{ t('brief') }}</UiButton>
  <UiDialog v-model:open="open" :title="t('brief')" :width="760">
    <FailedState v-if="error" :error @retry="refresh" />
    <LoadingState v-else-if="!data" />
    <template v-else>
      <p class="meta">{{ t('briefSize', { n: data.bytes }) }}</p>
      <pre tabindex="0">{{ data.brief }}</pre>
    </template>
    <template #actions>
      <UiButton :disabled="!data" @click="data && copy(data.brief)">{{ t('copy') }}</UiButton>
    </template>
  </UiDialog>
</template>

<style scoped>
pre {
  margin: var(--space-2) 0 0;
  font: var(--font-meta) / 20px var(--font-mono);
  overflow-wrap: anywhere;
  user-select: text;
  white-space: pre-wrap;
}
</style>
