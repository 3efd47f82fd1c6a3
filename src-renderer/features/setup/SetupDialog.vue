<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue'
import { CLIENT_IDS, CLIENTS, type ClientId } from '../../../src-main/clients/clients'
import type { SetupReport } from '../../../src-main/subjects/setup/setup'
import { showDialog } from '../../app/dialogs'
import { useProjectsStore } from '../../app/projects/store'
import { useOperation } from '../../app/use-operation'
import WriteDialog from '../../app/writes/WriteDialog.vue'
import { currentLanguage } from '../../ui/i18n'
import LanguageChoice from './LanguageChoice.vue'
import { t } from './messages'

const { projectId } = defineProps<{ projectId: string }>()
defineEmits<{ close: [] }>()
const projects = useProjectsStore()
// A project that is partly set up goes on in its own language.
const isNew = projects.readyId !== projectId
const lang = ref(currentLanguage())
const { data } = useOperation(
  'installedClients',
  () => ({}),
  () => projectId,
)
/** Undefined until the user changes what was found. */
const picked = shallowRef<ClientId[]>()
const clients = computed({
  get: () => picked.value ?? data.value?.installed ?? [],
  set: (chosen) => (picked.value = [...chosen]),
})

async function showResult(id: string, report: SetupReport): Promise<void> {
  await projects.reopen(id)
  if (projects.activeId === id) await showDialog(import('./SetupResult.vue'), { report })
}
</script>

<template>
  <WriteDialog
    name="setup"
    :input="{ clients: picked, lang: isNew ? lang : undefined }"
    :project-id
    :title="t('setupTitle')"
    :confirm="t('setupConfirm')"
    :done="t('initDone')"
    :nothing="t('initNothing')"
    @applied="showResult(projectId, $event)"
    @close="$emit('close')"
  >
    <p class="muted">{{ t('setupDetail') }}</p>
    <div class="clients" role="group" :aria-label="t('connect')">
      {{ t('connect') }}
      <label v-for="id in CLIENT_IDS" :key="id">
        <input v-model="clients" type="checkbox" :value="id" :disabled="!data" />{{ CLIENTS[id].name }}
      </label>
    </div>
    <LanguageChoice v-if="isNew" v-model="lang" />
  </WriteDialog>
</template>

<style scoped>
.clients {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: var(--space-3);
}

.clients label {
  display: flex;
  align-items: center;
  gap: var(--space-1);
}
</style>
