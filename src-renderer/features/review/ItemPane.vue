<script setup lang="ts">
import { computed, watch } from 'vue'
import PassageLink from '../../app/PassageLink.vue'
import { useCheckoutsStore } from '../../app/projects/checkouts'
import { rereadCode } from '../../app/use-operation'
import LoadingState from '../../ui/LoadingState.vue'
import { typeLabel } from '../../ui/node-types'
import CaptionedBlock from './CaptionedBlock.vue'
import ChangedSource from './ChangedSource.vue'
import { choicesOf, isSuggested, VERB_KEYS, type Choice } from './choices'
import { editNote } from './decide'
import DetailFrame from './DetailFrame.vue'
import DriftedCode from './DriftedCode.vue'
import EditReach from './EditReach.vue'
import type { Entry } from './entries'
import EvidenceList from './EvidenceList.vue'
import FieldChanges from './FieldChanges.vue'
import KeyButton from './KeyButton.vue'
import { t } from './messages'
import NoteText from './NoteText.vue'
import { useSeenStore } from './seen'
import { fieldLabel, reasonOf } from './wording'

const { entry } = defineProps<{ entry: Entry }>()
defineEmits<{ choose: [choice: Choice, explained: boolean]; acknowledge: [] }>()

const checkouts = useCheckoutsStore()
const seen = useSeenStore()
const item = computed(() => entry.item)
const unseen = computed(() => seen.changesIn(entry))
const context = computed(() => {
  const { kind, type } = item.value
  return [checkouts.labelOf(entry.project), t(kind), type && typeLabel(type)].filter(Boolean).join(' · ')
})

watch(
  () => JSON.stringify(item.value.shown),
  () => rereadCode(entry.project.id),
)
</script>

<template>
  <DetailFrame :title="item.title || item.ids[0]" :context>
    <template #actions>
      <KeyButton
        v-for="choice in choicesOf(entry)"
        :key="choice.verb"
        :shortcut="VERB_KEYS[choice.verb]"
        :variant="isSuggested(VERB_KEYS[choice.verb]) ? 'primary' : 'plain'"
        :title="t(choice.decision ? 'withReason' : 'withPreview')"
        @click="$emit('choose', choice, $event.shiftKey)"
      >
        {{ t(choice.verb) }}
      </KeyButton>
      <KeyButton v-if="item.type" shortcut="E" @click="editNote(entry)">{{ t('editNote') }}</KeyButton>
    </template>

    <div v-if="unseen.length" class="conflict unseen" role="alert">
      <p>{{ t('changedWhileOpen', { names: unseen.join(', ') }) }}</p>
      <KeyButton shortcut="C" @click="$emit('acknowledge')">{{ t('acknowledge') }}</KeyButton>
    </div>
    <p>{{ reasonOf(item) }}</p>
    <p v-if="item.options">{{ t('withOptions', { n: item.options.length }) }}</p>
    <p v-if="item.rule?.strong && item.kind !== 'edit'">{{ t('becomesStrong') }}</p>
    <p v-if="item.conflicts?.length" class="conflict">
      {{ t('changedSince', { fields: item.conflicts.map(fieldLabel).join(', ') }) }}
    </p>
    <div v-if="item.kind === 'duplicate'" class="pair">
      <NoteText :id="item.ids[1] ?? ''" :entry :caption="t('original')" titled />
      <NoteText :id="item.ids[0]" :entry :caption="t('repeat')" titled />
    </div>
    <div v-else-if="item.rival" class="pair">
      <CaptionedBlock v-if="item.rival.passage">
        <template #caption
          >{{ t('earlierRule') }} ·
          <PassageLink
            :path="item.rival.path"
            :line="Number(item.rival.passage.split(':').at(-1))"
            :name="item.rival.passage"
        /></template>
        <p class="passage">{{ item.rival.text }}</p>
      </CaptionedBlock>
      <NoteText v-else :id="item.rival.id" :entry :caption="t('earlierRule')" titled />
      <div class="code">
        <NoteText :id="item.ids[0]" :entry :caption="t('theNote')" titled />
        <EvidenceList :entry />
      </div>
    </div>
    <template v-else-if="item.edits">
      <section v-for="edit in item.edits" :key="edit.id" class="edit" :aria-label="edit.title || edit.id">
        <h3>{{ edit.title || edit.id }}</h3>
        <p v-if="edit.missing" class="conflict">{{ t('noTarget', { id: edit.id }) }}</p>
        <p v-else-if="edit.conflicts.length" class="conflict">
          {{ t('leftInReview', { fields: edit.conflicts.map(fieldLabel).join(', ') }) }}
        </p>
        <FieldChanges v-if="!edit.missing" :changes="edit.changes" />
        <EditReach v-if="edit.rule" :project-id="entry.project.id" :rule="edit.rule" lazy />
      </section>
    </template>
    <div v-else-if="item.type" class="beside">
      <div v-if="item.changes" class="code">
        <FieldChanges :changes="item.changes" />
        <EditReach v-if="item.rule" :project-id="entry.project.id" :rule="item.rule" />
      </div>
      <div v-else class="code">
        <NoteText :id="item.ids[0]" :entry :caption="t('theNote')" />
        <NoteText v-for="{ id } in item.options" :id :key="id" :entry :caption="t('itsOption')" titled />
      </div>
      <div class="code" :class="{ news: item.kind === 'drift' || item.kind === 'source' }">
        <template v-if="item.kind === 'drift'">
          <DriftedCode v-for="(detail, index) in entry.details" :key="index" :entry :detail />
          <LoadingState v-if="!entry.details" />
        </template>
        <template v-else>
          <ChangedSource v-if="item.kind === 'source'" :entry />
          <p v-else-if="!item.evidence.length" class="muted">{{ t('noEvidence') }}</p>
          <EvidenceList :entry />
        </template>
      </div>
    </div>
  </DetailFrame>
</template>

<style scoped>
.conflict {
  padding: var(--space-2) var(--space-3);
  border-radius: var(--radius);
  background: var(--warning-surface);
}

.unseen {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: var(--space-2);
}

.unseen p {
  flex: 1 1 240px;
}

.pair,
.beside,
.code {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-items: start;
  gap: var(--space-4);
}

.passage {
  white-space: pre-wrap;
  overflow-wrap: anywhere;
}

.edit {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-2);
}

.pair {
  grid-template-columns: repeat(2, minmax(0, 1fr));
}

/* In one column, what changed must not hide below a long note. */
@container (width <= 620px) {
  .news {
    order: -1;
  }
}

@container (width > 620px) {
  .beside {
    grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
  }
}
</style>
