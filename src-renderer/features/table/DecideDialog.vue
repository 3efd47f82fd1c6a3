<script setup lang="ts">
import { computed, ref, shallowReactive, watch } from 'vue'
import { VERDICT_FITS } from '../../../src-main/subjects/review/fitting-verdicts'
import type { ReviewAction } from '../../../src-main/subjects/review/review-action'
import { call } from '../../app/bridge'
import type { OutlineEntry } from '../../app/outline'
import { useProjectsStore } from '../../app/projects/store'
import { succeeded } from '../../app/toasts'
import WriteDialog from '../../app/writes/WriteDialog.vue'
import { engineText } from '../../ui/engine-text/engine-text'
import { t as actionText } from '../note-actions/messages'
import LeftNotes from './LeftNotes.vue'
import { t } from './messages'

/** One verdict on each of the notes that it fits, as one change. A verdict that names a second note is in a note's own menu. */
const { notes } = defineProps<{ notes: OutlineEntry[] }>()

const VERDICTS = ['accept', 'promote', 'verify', 'archive', 'reject', 'restore'] as const
type Verdict = (typeof VERDICTS)[number]

const projectId = useProjectsStore().readyId
const offered = VERDICTS.filter((verdict) => notes.some(VERDICT_FITS[verdict]))
const action = ref<Verdict>()
const reason = ref('')
/** Asked once for each verdict: one whose notes change after that is refused. */
const prepared = shallowReactive(new Map<Verdict | undefined, ReviewAction[]>())
const about = notes.length === 1 ? (notes[0]?.title ?? '') : t('notes', { n: notes.length })
const input = computed(() => {
  const decisions = prepared.get(action.value)?.map((one) => ({ ...one, reason: reason.value.trim() || undefined }))
  return decisions && { decisions, leaveMisfits: true }
})
const misfits = computed(() =>
  Array<string>(notes.length - (input.value?.decisions.length ?? notes.length)).fill(t('doesNotFit')),
)
const confirm = computed(() => action.value && actionText(action.value))

watch(action, async (verdict) => {
  if (!verdict || !projectId || prepared.has(verdict)) return
  const ids = notes.filter(VERDICT_FITS[verdict]).map(({ id }) => id)
  const answer = await call(projectId, 'tableDecisions', { action: verdict, ids })
  if (succeeded(answer)) prepared.set(verdict, answer.value.decisions)
})
</script>

<template>
  <WriteDialog
    name="decide"
    :input
    :project-id
    :confirm
    :title="t('deciding', { notes: about })"
    :done="
      t('decided', {
        action: confirm ?? '',
        notes: notes.length === 1 ? about : t('notes', { n: input?.decisions.length ?? 0 }),
      })
    "
  >
    <p class="muted">{{ t(offered.length ? 'decisionHint' : 'noDecision') }}</p>
    <template v-if="offered.length">
      <label class="form-row">
        {{ t('decision') }}
        <select v-model="action" class="field">
          <option :value="undefined" disabled>{{ t('choose') }}</option>
          <option v-for="verdict in offered" :key="verdict" :value="verdict">{{ actionText(verdict) }}</option>
        </select>
      </label>
      <label class="form-row">
        {{ actionText('reason') }}
        <input
          v-model="reason"
          class="field"
          :placeholder="actionText(action === 'reject' ? 'rejectHint' : 'optional')"
        />
      </label>
    </template>
    <template #notice="{ planned }">
      <LeftNotes :reasons="[...planned.skipped.map((left) => engineText(left.reason)), ...misfits]" />
    </template>
  </WriteDialog>
</template>
