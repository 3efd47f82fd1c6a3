<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { ref, shallowRef, watch } from 'vue'
import type { Output } from '../../../src-main/operations/table'
import { formatDay } from '../../ui/i18n'
import { useNavigationStore } from '../../app/navigation'
import { useOperation } from '../../app/use-operation'
import DiffView from '../../ui/DiffView.vue'
import FailedState from '../../ui/FailedState.vue'
import LoadingState from '../../ui/LoadingState.vue'
import UiButton from '../../ui/UiButton.vue'
import UiDialog from '../../ui/UiDialog.vue'
import HistoryRow from './HistoryRow.vue'
import { t } from './messages'
import ReplacedVersions from './ReplacedVersions.vue'

type Commit = Output<'noteHistory'>['commits'][number]

const PAGE = 10
const navigation = useNavigationStore()
const limit = ref(PAGE)
/** Null stands for what is not committed yet. */
const chosen = shallowRef<Commit | null>()
const asked = (): { path: string; limit: number } | undefined =>
  navigation.subject && { path: navigation.subject.path, limit: limit.value }
const { data: history, error, refresh } = useOperation('noteHistory', asked)
const {
  data: change,
  error: changeError,
  refresh: retryChange,
} = useOperation('noteChange', () => {
  const note = asked()
  return note && chosen.value !== undefined ? { ...note, commit: chosen.value?.commit ?? null } : undefined
})

function byline({ author, date, commit }: Commit): string {
  return [formatDay(date), author, commit.slice(0, 7)].join(' · ')
}

watch(
  () => navigation.subject?.path,
  () => {
    limit.value = PAGE
    chosen.value = undefined
  },
)
// A commit changes no watched file, and is made in another window.
useEventListener(window, 'focus', refresh)
</script>

<template>
  <ReplacedVersions v-if="navigation.subject" :key="navigation.subject.path" :path="navigation.subject.path" />
  <FailedState v-if="error" :error @retry="refresh" />
  <LoadingState v-else-if="!history" />
  <p v-else-if="!history.inRepository" class="muted">{{ t('noRepository') }}</p>
  <div v-else class="commits">
    <HistoryRow v-if="history.uncommitted" class="muted" :name="t('uncommitted')" @click="chosen = null" />
    <HistoryRow
      v-for="commit in history.commits"
      :key="commit.commit"
      :name="commit.subject"
      :detail="byline(commit)"
      @click="chosen = commit"
    />
    <UiButton v-if="history.more" variant="quiet" @click="limit *= 3">{{ t('older') }}</UiButton>
  </div>
  <UiDialog
    v-if="chosen !== undefined"
    :open="true"
    :title="chosen?.subject ?? t('uncommitted')"
    :width="880"
    @update:open="chosen = undefined"
  >
    <div v-if="chosen" class="meta byline">
      <p>{{ byline(chosen) }}</p>
      <p v-if="chosen.renamedFrom">{{ t('renamedFrom', { path: chosen.renamedFrom }) }}</p>
    </div>
    <FailedState v-if="changeError" :error="changeError" @retry="retryChange" />
    <DiffView v-else-if="change" :before="change.before" :after="change.after" :label="t('changes')" />
    <LoadingState v-else />
  </UiDialog>
</template>

<style scoped>
.commits {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
}

.byline {
  margin-bottom: var(--space-3);
}
</style>
