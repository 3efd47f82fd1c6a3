<script setup lang="ts">
import { CircleAlert, CircleCheck, CircleDashed, Fingerprint, Sprout, TriangleAlert } from '@lucide/vue'
import { useLocalStorage } from '@vueuse/core'
import { computed, watch } from 'vue'
import { runCommand } from '../../app/commands'
import { useLayoutStore } from '../../app/layout'
import { useNavigationStore } from '../../app/navigation'
import { useOutlineStore } from '../../app/outline'
import { useOperation } from '../../app/use-operation'
import FailedState from '../../ui/FailedState.vue'
import LoadingState from '../../ui/LoadingState.vue'
import { groupOf } from '../explorer/tree'
import { t as projectText } from '../../app/projects/messages'
import { useProjectsStore } from '../../app/projects/store'
import { useProblemsStore } from '../problems/store'
import { t } from './messages'
import OverviewSection from './OverviewSection.vue'

defineProps<{ drifted: number }>()
const navigation = useNavigationStore()
const layout = useLayoutStore()
const outline = useOutlineStore()
const problems = useProblemsStore()
const projects = useProjectsStore()
const current = computed(() => {
  const count = (wanted: string): number => problems.issues?.filter(({ severity }) => severity === wanted).length ?? 0
  return problems.issues && { errors: count('error'), warnings: count('warning') }
})
/** By project. It stands in, marked as such, while a large vault is being linted. */
const last = useLocalStorage<Record<string, typeof current.value>>('pk.health', {}, { listenToStorageChanges: false })
watch(current, (now) => now && (last.value[projects.activeId ?? ''] = now), { immediate: true })
const counts = computed(() => current.value ?? last.value[projects.activeId ?? ''])
const errors = computed(() => counts.value?.errors ?? 0)
const warnings = computed(() => counts.value?.warnings ?? 0)
const citations = useOperation('untrackedCitations', () => ({}))
const untracked = computed(() => citations.data.value?.count)
const isChecked = computed(() => !!current.value && (untracked.value !== undefined || !!citations.error.value))
const incubating = computed(() => outline.entries.filter((entry) => groupOf(entry) === 'incubating').length)
</script>

<template>
  <OverviewSection :title="t('health')">
    <template v-if="counts && !isChecked && !problems.error" #action>
      <span class="meta truncate rechecking" role="status">{{ t('rechecking') }}</span>
    </template>
    <FailedState v-if="problems.error" :error="problems.error" @retry="problems.refresh" />
    <LoadingState v-else-if="!counts" />
    <template v-else>
      <button v-if="errors" type="button" class="row" @click="layout.showPane('problems')">
        <CircleAlert class="danger" />{{ projectText('errors', { n: errors }) }}
      </button>
      <button v-if="warnings" type="button" class="row" @click="layout.showPane('problems')">
        <TriangleAlert class="warning" />{{ projectText('warnings', { n: warnings }) }}
      </button>
      <button v-if="drifted" type="button" class="row" @click="navigation.showView('review')">
        <CircleDashed class="warning" />{{ t('drifted', { n: drifted }) }}
      </button>
      <p v-if="!errors && !warnings && !drifted" class="row">
        <CircleCheck class="success" />{{ t('healthy', { n: outline.entries.length }) }}
      </p>
      <button v-if="untracked" type="button" class="row" @click="runCommand('vault.track')">
        <Fingerprint class="muted" />{{ t('untracked', { n: untracked }) }}
      </button>
      <FailedState v-if="citations.error.value" :error="citations.error.value" @retry="citations.refresh" />
      <p v-if="incubating" class="row"><Sprout class="muted" />{{ t('incubating', { n: incubating }) }}</p>
    </template>
  </OverviewSection>
</template>

<style scoped>
.danger {
  color: var(--danger);
}

.warning {
  color: var(--warning);
}

.success {
  color: var(--success);
}
</style>
