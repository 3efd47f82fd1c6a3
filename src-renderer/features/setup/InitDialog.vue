<script setup lang="ts">
import { ref } from 'vue'
import { call } from '../../app/bridge'
import { currentLanguage } from '../../ui/i18n'
import WriteDialog from '../../app/writes/WriteDialog.vue'
import { useProjectsStore } from '../../app/projects/store'
import { openSetup } from './dialogs'
import LanguageChoice from './LanguageChoice.vue'
import { t } from './messages'

const { projectId } = defineProps<{ projectId: string }>()
defineEmits<{ close: [] }>()
const projects = useProjectsStore()
// A project that is partly set up goes on in its own language.
const isNew = projects.readyId !== projectId
const lang = ref(currentLanguage())

async function offerImport(id: string): Promise<void> {
  await projects.reopen(id)
  const found = await call(id, 'importPreview', { costs: false })
  if (found.ok && found.value.nodes.length > 0 && projects.activeId === id) openSetup('import', id)
}
</script>

<template>
  <WriteDialog
    name="init"
    :input="isNew ? { lang } : {}"
    :project-id
    :title="t('initTitle')"
    :confirm="t('initConfirm')"
    :done="t('initDone')"
    :nothing="t('initNothing')"
    @applied="offerImport(projectId)"
    @close="$emit('close')"
  >
    <p class="muted">{{ t('initDetail') }}</p>
    <LanguageChoice v-if="isNew" v-model="lang" />
  </WriteDialog>
</template>
