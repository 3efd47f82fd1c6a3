<script setup lang="ts">
import { computed, ref, shallowRef, watch } from 'vue'
import type { Output } from '../../../src-main/operations/table'
import { useDocumentsStore } from '../../app/documents/store'
import { showToast } from '../../app/toasts'
import { useOperation } from '../../app/use-operation'
import DiffView from '../../ui/DiffView.vue'
import FailedState from '../../ui/FailedState.vue'
import { currentLanguage } from '../../ui/i18n'
import LoadingState from '../../ui/LoadingState.vue'
import UiButton from '../../ui/UiButton.vue'
import UiDialog from '../../ui/UiDialog.vue'
import HistoryRow from './HistoryRow.vue'
import { t } from './messages'

type Version = Output<'noteVersions'>['versions'][number]

/** The versions of one note that git may never have seen. Key it by the note's path. */
const { path } = defineProps<{ path: string }>()
const documents = useDocumentsStore()
const limit = ref(5)
const chosen = shallowRef<Version>()
const document = computed(() => documents.find(path))
const { data: kept, error, refresh } = useOperation('noteVersions', () => ({ path }))
const {
  data: version,
  error: versionError,
  pending,
  refresh: retryVersion,
} = useOperation('noteVersion', () => chosen.value && { path, id: chosen.value.id })

function timeOf({ at }: Version): string {
  return new Date(at).toLocaleString(currentLanguage(), { dateStyle: 'medium', timeStyle: 'medium' })
}

async function restore(text: string): Promise<void> {
  chosen.value = undefined
  const opened = documents.open(path)
  await opened?.replaceWith(text)
  if (!opened?.editable) showToast(t('readOnly'), { tone: 'error' })
  else if (!opened.stuck) showToast(t('restored'), { tone: 'success' })
}

watch(() => document.value?.versionsKept, refresh)
</script>

<template>
  <FailedState v-if="error" :error @retry="refresh" />
  <div v-else-if="kept?.versions.length" class="versions" role="group" :aria-label="t('replaced')">
    <h4 class="meta">{{ t('replaced') }}</h4>
    <HistoryRow
      v-for="one in kept.versions.slice(0, limit)"
      :key="one.id"
      :name="t(one.source)"
      :detail="timeOf(one)"
      @click="chosen = one"
    />
    <UiButton v-if="kept.versions.length > limit" variant="quiet" @click="limit *= 4">{{
      t('olderVersions')
    }}</UiButton>
    <p class="meta">{{ t('keptFor', { n: kept.days }) }}</p>
  </div>
  <UiDialog
    v-if="chosen"
    open
    :title="`${t(chosen.source)} · ${timeOf(chosen)}`"
    :width="880"
    @update:open="chosen = undefined"
  >
    <FailedState v-if="versionError" :error="versionError" @retry="retryVersion" />
    <template v-else-if="version">
      <p class="meta caption">{{ t('restoreChanges') }}</p>
      <DiffView
        :before="document?.dirty ? document.text : version.current"
        :after="version.text"
        :label="t('restoreChanges')"
      />
    </template>
    <LoadingState v-else />
    <template #actions>
      <UiButton @click="chosen = undefined">{{ t('cancel') }}</UiButton>
      <UiButton variant="primary" :disabled="!version || pending" @click="version && restore(version.text)">
        {{ t('restoreVersion') }}
      </UiButton>
    </template>
  </UiDialog>
</template>

<style scoped>
.versions {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  margin-bottom: var(--space-2);
  padding-bottom: var(--space-2);
  border-bottom: 1px solid var(--border);
}

h4 {
  margin: 0;
}

.caption {
  margin-bottom: var(--space-3);
}
</style>
