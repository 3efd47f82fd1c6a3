<script setup lang="ts">
import { FlaskConical } from '@lucide/vue'
import { refDebounced, useLocalStorage } from '@vueuse/core'
import { computed, reactive, ref, shallowRef } from 'vue'
import { CLIENT_IDS, CLIENTS } from '../../../src-main/clients/clients'
import { namesChange, type ChangeRequest } from '../../../src-main/subjects/rules/change-input'
import type { TriedAction } from '../../../src-main/subjects/trial/trial'
import { useOperation } from '../../app/use-operation'
import EmptyState from '../../ui/EmptyState.vue'
import FailedState from '../../ui/FailedState.vue'
import LoadingState from '../../ui/LoadingState.vue'
import SegmentedControl from '../../ui/SegmentedControl.vue'
import ChangePicker from '../bundle/ChangePicker.vue'
import { t } from './messages'
import { TYPING_PAUSE_MS } from './pauses'
import type { Row } from './rows'
import TrialResult from './TrialResult.vue'

defineProps<{ rows: Row[] }>()
const kind = ref<TriedAction['kind']>('change')
const kinds = computed(() => (['change', 'command', 'prompt'] as const).map((value) => ({ value, label: t(value) })))
const change = shallowRef<ChangeRequest>({})
const texts = reactive({ command: '', prompt: '' })
const storedClient = useLocalStorage('pk.rules.client', '')
const client = computed({
  get: () => CLIENT_IDS.find((id) => id === storedClient.value) ?? CLIENT_IDS[0],
  set: (id) => (storedClient.value = id),
})

const action = refDebounced(
  computed((): TriedAction | undefined => {
    if (kind.value === 'change') return namesChange(change.value) ? { kind: 'change', ...change.value } : undefined
    return texts[kind.value].trim() ? { kind: kind.value, text: texts[kind.value] } : undefined
  }),
  TYPING_PAUSE_MS,
)
const { data, error, pending, refresh } = useOperation(
  'tryAction',
  () => action.value && { client: client.value, action: action.value },
)
</script>

<template>
  <div class="trial">
    <div class="controls">
      <SegmentedControl v-model="kind" :label="t('action')" :options="kinds" />
      <label class="client">
        <span class="muted">{{ t('client') }}</span>
        <select v-model="client" class="field">
          <option v-for="id in CLIENT_IDS" :key="id" :value="id">{{ CLIENTS[id].name }}</option>
        </select>
      </label>
      <ChangePicker v-show="kind === 'change'" v-model="change" class="input" />
      <textarea
        v-if="kind !== 'change'"
        v-model="texts[kind]"
        class="field input"
        :class="{ mono: kind === 'command' }"
        rows="2"
        spellcheck="false"
        :aria-label="t(kind)"
        :placeholder="t(`${kind}Hint`)"
      />
    </div>
    <EmptyState v-if="!action" class="body" :icon="FlaskConical" :message="t('tryMessage')" :detail="t('tryDetail')" />
    <FailedState v-else-if="error" class="body" :error :title="t('cannotTry')" @retry="refresh" />
    <LoadingState v-else-if="!data" class="body" />
    <TrialResult v-else class="body" :trial="data" :rows :aria-busy="pending" />
  </div>
</template>

<style scoped>
.trial {
  display: flex;
  flex-direction: column;
}

.controls,
.client {
  display: flex;
  align-items: center;
  gap: var(--space-2);
}

.controls {
  flex-wrap: wrap;
  justify-content: space-between;
  padding: var(--space-3);
  border-bottom: 1px solid var(--border);
}

.input {
  width: 100%;
}

textarea {
  padding-block: 6px;
  resize: none;
}

.body {
  flex: 1;
  min-height: 0;
}
</style>
