<script setup lang="ts">
import { RadioGroupItem, RadioGroupRoot } from 'reka-ui'
import { computed, ref, shallowRef, watch } from 'vue'
import type { Failure } from '../../../src-main/base/errors'
import { nameOf, TARGETS, type Target } from '../../../src-main/subjects/connect/targets'
import type { Connection } from '../../../src-main/subjects/connect/connections'
import { showToast } from '../../app/toasts'
import { useOperation } from '../../app/use-operation'
import { applyWrite } from '../../app/writes/write'
import WriteTarget from '../../app/writes/WriteTarget.vue'
import SegmentedControl from '../../ui/SegmentedControl.vue'
import UiButton from '../../ui/UiButton.vue'
import UiDialog from '../../ui/UiDialog.vue'
import DoctorReport from './DoctorReport.vue'
import { t } from './messages'
import SetupPreview from './SetupPreview.vue'

const STEPS = ['install', 'doctor', 'uninstall'] as const

const { projectId } = defineProps<{ projectId: string }>()
defineEmits<{ close: [] }>()

const target = ref<Target>('claude')
const step = ref<(typeof STEPS)[number]>('install')
/** Undefined until the user chooses, and then the box shows how the target was installed. */
const chosenOption = ref<boolean>()
const applying = ref(false)
const hasChanges = ref(false)
const refusal = shallowRef<Failure>()
const testRun = ref(0)

const listing = useOperation(
  'connections',
  () => ({}),
  () => projectId,
)
const connectionOf = (wanted: Target): Connection | undefined =>
  listing.data.value?.connections.find((one) => one.target === wanted)
const option = computed({
  get: () => chosenOption.value ?? connectionOf(target.value)?.hasOption ?? false,
  set: (value) => (chosenOption.value = value),
})
const input = computed(() => ({
  target: target.value,
  ...(step.value === 'install' && { [target.value === 'git' ? 'stage' : 'personal']: option.value }),
}))

watch(target, () => (chosenOption.value = undefined))
watch([step, input], () => (refusal.value = undefined))

async function act(): Promise<void> {
  const [name, asked] = [step.value, input.value]
  if (name === 'doctor') return void testRun.value++
  if (applying.value) return
  applying.value = true
  const result = await applyWrite(projectId, name, asked)
  applying.value = false
  if (!result.ok) return void (refusal.value = result.error)
  // No Undo: it would leave git's own files as they are. The other step is the way back.
  showToast(t(name === 'install' ? 'installed' : 'uninstalled', { name: nameOf(asked.target) }), { tone: 'success' })
  listing.refresh()
  step.value = name === 'install' ? 'doctor' : 'install'
}
</script>

<template>
  <UiDialog :open="true" :title="t('title')" :width="860" @update:open="$emit('close')">
    <div class="connect">
      <RadioGroupRoot v-model="target" class="targets" orientation="vertical" :aria-label="t('targets')">
        <RadioGroupItem
          v-for="one in TARGETS"
          :key="one"
          :value="one"
          class="target"
          :aria-label="nameOf(one)"
          :aria-describedby="`connect-${one}`"
        >
          {{ nameOf(one) }}
          <span :id="`connect-${one}`" class="meta state" :class="connectionOf(one)?.state">
            {{ connectionOf(one) ? t(connectionOf(one)?.state ?? 'none') : '' }}
          </span>
        </RadioGroupItem>
      </RadioGroupRoot>
      <div class="detail">
        <SegmentedControl
          v-model="step"
          class="steps"
          :label="t('step')"
          :options="STEPS.map((value) => ({ value, label: t(value) }))"
        />
        <template v-if="step === 'install'">
          <p class="muted">{{ target === 'git' ? t('aboutGit') : t('aboutAgent', { name: nameOf(target) }) }}</p>
          <label><input v-model="option" type="checkbox" />{{ t(target === 'git' ? 'stage' : 'personal') }}</label>
        </template>
        <DoctorReport v-if="step === 'doctor'" :key="`${target} ${testRun}`" :project-id :target />
        <SetupPreview
          v-else
          :key="`${target} ${step}`"
          :project-id
          :name="step"
          :input
          :refusal
          @changes="hasChanges = $event"
        />
      </div>
    </div>
    <template #actions>
      <WriteTarget :project-id />
      <UiButton @click="$emit('close')">{{ t('close') }}</UiButton>
      <UiButton
        :variant="step === 'uninstall' ? 'danger' : 'primary'"
        :disabled="step !== 'doctor' && !hasChanges"
        @click="act"
      >
        {{ t(step === 'doctor' ? 'again' : step) }}
      </UiButton>
    </template>
  </UiDialog>
</template>

<style scoped>
.connect {
  display: grid;
  grid-template-columns: 180px minmax(0, 1fr);
  gap: var(--space-4);
  height: min(460px, 78vh - 120px);
}

.targets {
  overflow-y: auto;
}

.targets :deep(.target) {
  display: grid;
  align-content: center;
  width: 100%;
  min-height: var(--row-double);
  padding: 0 var(--space-2);
  border-radius: var(--radius);
  outline-offset: -2px;
}

.targets :deep(.target:hover) {
  background: var(--surface-hover);
}

.targets :deep(.target[aria-checked='true']) {
  background: var(--surface-selected);
}

.state {
  min-height: 1lh;
}

.connected {
  color: var(--success);
}

.partial {
  color: var(--warning);
}

.unreadable {
  color: var(--danger);
}

.detail {
  display: flex;
  flex-direction: column;
  gap: var(--space-3);
  min-height: 0;
}

.steps {
  flex: none;
  align-self: flex-start;
}

label {
  display: flex;
  align-items: center;
  gap: var(--space-2);
}
</style>
