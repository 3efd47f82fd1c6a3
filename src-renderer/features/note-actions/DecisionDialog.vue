<script setup lang="ts">
import { computed, ref, shallowRef, watch } from 'vue'
import type { ReviewAction, Revision } from '../../../src-main/subjects/review/review-action'
import { FILED_TYPES } from '../../../src-main/notes/layout'
import { localDay } from '../../../src-main/base/text/dates'
import { call } from '../../app/bridge'
import { useDocumentsStore } from '../../app/documents/store'
import { useProjectsStore } from '../../app/projects/store'
import WriteDialog from '../../app/writes/WriteDialog.vue'
import SuggestInput from '../inspector/form/SuggestInput.vue'
import { t } from './messages'

/** Asks for what `decision` still lacks. Only a note of the active project can be picked as the other note. */
const {
  decision,
  noteType = undefined,
  projectId = undefined,
} = defineProps<{
  decision: ReviewAction
  noteTitle: string
  noteType?: string
  projectId?: string
}>()

const { action, ...given } = decision
const name = action === 'link-duplicate' ? 'linkDuplicate' : action
const otherLabel = action === 'supersede' ? t('successor') : action === 'link-duplicate' ? t('original') : undefined
const other = ref(decision.other ?? '')
const reason = ref('')
const day = ref(localDay(new Date()))
const shown = shallowRef(decision.shown)
const first = new Map<string, Revision>()
const target = projectId ?? useProjectsStore().readyId

/** Without revisions from the caller, the decision is about the notes as they were when they came into the dialog. */
async function noteRevisions(): Promise<void> {
  const asked = other.value
  shown.value = undefined
  await useDocumentsStore().saveAll()
  const basis = target && (await call(target, 'decisionBasis', { ...decision, other: asked }))
  if (!basis || !basis.ok || asked !== other.value) return
  for (const one of basis.value.shown) if (!first.has(one.of)) first.set(one.of, one)
  shown.value = [...first.values()]
}

if (!decision.shown) watch(other, noteRevisions, { immediate: true })

const input = computed(() =>
  otherLabel && !other.value
    ? undefined
    : {
        ...given,
        shown: shown.value,
        other: other.value,
        reason: reason.value.trim() || given.reason,
        verifiedAt: day.value || undefined,
      },
)
</script>

<template>
  <WriteDialog
    :name
    :input
    :project-id
    :title="t('about', { action: t(action), title: noteTitle })"
    :confirm="t(action)"
    :done="t(`${action}-done`, { title: noteTitle })"
  >
    <div v-if="otherLabel && noteType" class="form-row">
      <span>{{ otherLabel }}</span>
      <SuggestInput
        :label="otherLabel"
        :source="action === 'supersede' ? FILED_TYPES : [noteType]"
        :taken="[decision.id]"
        :value="other"
        :placeholder="t('pickNote')"
        @pick="other = $event"
      />
    </div>
    <label class="form-row">
      {{ t('reason') }}
      <input v-model="reason" class="field" :placeholder="t(action === 'reject' ? 'rejectHint' : 'optional')" />
    </label>
    <label v-if="action === 'verify'" class="form-row">
      {{ t('verifiedOn') }}
      <input v-model="day" class="field" type="date" />
    </label>
  </WriteDialog>
</template>
