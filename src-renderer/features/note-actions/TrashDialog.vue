<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue'
import type { Failure, Result } from '../../../src-main/base/errors'
import type { Bridge } from '../../../src-main/studio/contract'
import { bridge, call } from '../../app/bridge'
import type { OutlineEntry } from '../../app/outline'
import { useOperation } from '../../app/use-operation'
import { applyWrite, offerUndo } from '../../app/writes/write'
import WriteTarget from '../../app/writes/WriteTarget.vue'
import { engineText } from '../../ui/engine-text/engine-text'
import PathText from '../../ui/PathText.vue'
import UiButton from '../../ui/UiButton.vue'
import UiDialog from '../../ui/UiDialog.vue'
import { useDocumentsStore } from '../../app/documents/store'
import { useTabsStore } from '../../app/documents/tabs'
import { useProjectsStore } from '../../app/projects/store'
import { t } from './messages'

const { note } = defineProps<{ note: OutlineEntry }>()
const emit = defineEmits<{ close: [] }>()

const MAX_LISTED = 8
const { path, title } = note
const projectId = useProjectsStore().readyId ?? ''
const documents = useDocumentsStore()
const tabs = useTabsStore()
const { data } = useOperation(
  'backlinks',
  () => ({ path }),
  () => projectId,
)
const referring = computed(() => data.value?.items ?? [])
const busy = ref(false)
const failure = shallowRef<Failure>()

async function moveToTrash(trashFile: Required<Bridge>['trashFile']): Promise<Result<void>> {
  await documents.saveAll()
  // No system lets a program take a file back out of the trash, so Undo writes this copy.
  const copy = await call(projectId, 'copyNoteFile', { path })
  const trashed = copy.ok ? await trashFile({ projectId, path }) : copy
  if (!copy.ok || !trashed.ok) return trashed
  const document = documents.find(path, projectId)
  if (document && !document.dirty) tabs.discard(document)
  offerUndo(t('trashed', { title }), () => applyWrite(projectId, 'putBackNoteFile', { path, ...copy.value }))
  return trashed
}

async function confirm(): Promise<void> {
  if (!bridge.trashFile) return
  busy.value = true
  const result = await moveToTrash(bridge.trashFile)
  busy.value = false
  if (result.ok) emit('close')
  else failure.value = result.error
}
</script>

<template>
  <UiDialog :open="true" :title="t('about', { action: t('trash'), title })" @update:open="emit('close')">
    <div class="trash">
      <PathText class="muted" :path />
      <p>{{ t('trashHint') }}</p>
      <div v-if="referring.length">
        <p>{{ t('referring', { n: referring.length }) }}</p>
        <ul>
          <li v-for="other in referring.slice(0, MAX_LISTED)" :key="other.path">{{ other.title }}</li>
          <li v-if="referring.length > MAX_LISTED">…</li>
        </ul>
      </div>
      <p v-if="failure" class="failure" role="alert">{{ engineText(failure) }}</p>
    </div>
    <template #actions>
      <WriteTarget :project-id />
      <UiButton @click="emit('close')">{{ t('cancel') }}</UiButton>
      <UiButton variant="danger" :disabled="busy" @click="confirm">{{ t('trash') }}</UiButton>
    </template>
  </UiDialog>
</template>

<style scoped>
.trash {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-2);
  overflow-wrap: anywhere;
}

ul {
  margin: var(--space-1) 0 0;
  padding-left: var(--space-5);
}

.failure {
  color: var(--danger);
}
</style>
