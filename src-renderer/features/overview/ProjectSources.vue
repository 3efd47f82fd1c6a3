<script setup lang="ts">
import { Copy } from '@lucide/vue'
import { computed } from 'vue'
import { bridge } from '../../app/bridge'
import { runCommand } from '../../app/commands'
import { useNavigationStore } from '../../app/navigation'
import { useOutlineStore } from '../../app/outline'
import { showToast, succeeded } from '../../app/toasts'
import IconButton from '../../ui/IconButton.vue'
import UiButton from '../../ui/UiButton.vue'
import { t as setupText } from '../setup/messages'
import { t } from '../sources/messages'
import SourceTable from '../sources/SourceTable.vue'
import OverviewSection from './OverviewSection.vue'

const CURATE = 'pk curate'

const navigation = useNavigationStore()
const outline = useOutlineStore()
const list = computed(() => outline.sourceList)
const tally = computed(() => {
  const { passages = 0, triggered = 0, waiting = 0 } = list.value ?? {}
  const others = { waiting, skipped: passages - triggered - waiting }
  return [
    t('withTriggers', { n: triggered }),
    ...(['waiting', 'skipped'] as const).flatMap((key) => (others[key] ? t(key, { n: others[key] }) : [])),
  ].join(' · ')
})

async function copy(): Promise<void> {
  if (succeeded(await bridge.copyText(CURATE))) showToast(t('copied'))
}
</script>

<template>
  <OverviewSection v-if="list?.passages" :title="t('title')">
    <template v-if="list.hasVault" #action>
      <UiButton variant="quiet" @click="navigation.showView('rules')">{{ t('allRules') }}</UiButton>
    </template>
    <p class="row wraps">
      {{ t('found', { n: list.passages }) }}<span v-if="list.hasVault" class="meta">{{ tally }}</span>
    </p>
    <SourceTable :list :on-open="list.hasVault ? (path) => navigation.openNote(path) : undefined" />
    <p v-if="!list.hasVault" class="row">
      <UiButton variant="primary" @click="runCommand('project.setup')">{{ setupText('setup') }}</UiButton>
    </p>
    <div v-else-if="list.waiting" class="next">
      <p>{{ t('curate') }}</p>
      <code class="mono">{{ CURATE }}</code>
      <IconButton :icon="Copy" :label="t('copy')" @click="copy" />
    </div>
  </OverviewSection>
</template>

<style scoped>
.wraps {
  flex-wrap: wrap;
  justify-content: space-between;
}

.next {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  margin-top: var(--space-2);
  padding: var(--space-2) var(--space-2) var(--space-2) var(--space-3);
  border-radius: var(--radius);
  background: var(--surface-selected);
}

.next p {
  flex: 1;
}

code {
  font-weight: 600;
  white-space: nowrap;
}
</style>
