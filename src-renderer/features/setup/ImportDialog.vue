<script setup lang="ts">
import { computed, reactive, ref, shallowRef } from 'vue'
import { CLIENTS } from '../../../src-main/clients/clients'
import type { Failure } from '../../../src-main/base/errors'
import type { ImportItem } from '../../../src-main/subjects/import/plan'
import { placeOfSkipped } from '../../../src-main/subjects/import/text'
import { engineText } from '../../ui/engine-text/engine-text'
import { currentLanguage, formatNumber } from '../../ui/i18n'
import { useOperation } from '../../app/use-operation'
import { announceWrite, applyWrite } from '../../app/writes/write'
import WriteTarget from '../../app/writes/WriteTarget.vue'
import EmptyState from '../../ui/EmptyState.vue'
import LoadingState from '../../ui/LoadingState.vue'
import UiButton from '../../ui/UiButton.vue'
import UiDialog from '../../ui/UiDialog.vue'
import { useProjectsStore } from '../../app/projects/store'
import { t } from './messages'
import PickList from './PickList.vue'

const props = defineProps<{ projectId: string }>()
const emit = defineEmits<{ close: [] }>()
const projects = useProjectsStore()
const { data, error, refresh } = useOperation(
  'importPreview',
  () => ({}),
  () => props.projectId,
)
const applying = ref(false)
const refusal = shallowRef<Failure>()
const failure = computed(() => refusal.value ?? error.value)
/** Only what the user decided, so that it outlives a fresh list. */
const choices = reactive(new Map<string, boolean>())
const items = computed(() => data.value?.items.filter(({ state }) => state !== 'imported') ?? [])
const picked = computed(
  () => new Set(items.value.flatMap(({ id, picked }) => ((choices.get(id) ?? picked) ? [id] : []))),
)
const costs = computed(() =>
  (data.value?.alwaysLoaded ?? []).map(({ client, tokens }) => `${CLIENTS[client].name} ${formatNumber(tokens)}`),
)

function pick(some: ImportItem[], isPicked: boolean): void {
  for (const { id } of some) choices.set(id, isPicked)
}

async function apply(): Promise<void> {
  const { projectId } = props
  applying.value = true
  const result = await applyWrite(projectId, 'import', { pick: [...picked.value], lang: currentLanguage() })
  applying.value = false
  if (!result.ok) {
    refusal.value = result.error
    return refresh()
  }
  announceWrite(t('importDone', { n: result.value.nodes.length }), projectId, result.value)
  emit('close')
  if (result.value.createsVault) await projects.reopen(projectId)
}
</script>

<template>
  <UiDialog :open="true" :title="t('importTitle')" :width="760" @update:open="emit('close')">
    <div class="import" :class="{ listing: items.length }">
      <p v-if="failure" class="failure" role="alert">{{ engineText(failure) }}</p>
      <template v-if="items.length">
        <p class="muted">{{ t('importDetail') }} {{ data?.createsVault ? t('createsVault') : '' }}</p>
        <PickList :items :picked @pick="pick" />
      </template>
      <EmptyState v-else-if="data" :message="t(data.items.length ? 'nothingNew' : 'nothing')" :detail="t('looksFor')" />
      <LoadingState v-else-if="!failure" />
      <details v-if="data?.skipped.length" class="meta skipped">
        <summary>{{ t('skipped', { n: data.skipped.length }) }}</summary>
        <p v-for="(one, n) in data.skipped" :key="n">{{ placeOfSkipped(one) }}: {{ engineText(one.reason) }}</p>
      </details>
      <p v-if="costs.length" class="meta">{{ t('costs', { costs: costs.join(' · ') }) }}</p>
    </div>
    <template #actions>
      <WriteTarget :project-id />
      <UiButton v-if="items.length" variant="quiet" @click="pick(items, picked.size === 0)">
        {{ t(picked.size ? 'pickNone' : 'pickAll') }}
      </UiButton>
      <UiButton @click="emit('close')">{{ t('cancel') }}</UiButton>
      <UiButton v-if="items.length" variant="primary" :disabled="applying || picked.size === 0" @click="apply">
        {{ t('importConfirm', { n: picked.size }) }}
      </UiButton>
    </template>
  </UiDialog>
</template>

<style scoped>
.import {
  display: flex;
  flex-direction: column;
  gap: var(--space-2);
  min-height: 160px;
}

.listing {
  height: min(520px, 78vh - 120px);
}

.failure {
  color: var(--danger);
}

.skipped {
  flex: none;
  max-height: 6lh;
  overflow: auto;
}
</style>
