<script setup lang="ts">
import { computed } from 'vue'
import { asRecord } from '../../../src-main/notes/evidence/evidence'
import LoadingState from '../../ui/LoadingState.vue'
import { typeLabel } from '../../ui/node-types'
import CaptionedBlock from './CaptionedBlock.vue'
import ChangedSource from './ChangedSource.vue'
import { choicesOf, isSuggested, VERB_KEYS, type Choice } from './choices'
import CitedCode from './CitedCode.vue'
import { editNote } from './decide'
import DetailFrame from './DetailFrame.vue'
import DriftedCode from './DriftedCode.vue'
import type { Entry } from './entries'
import FieldChanges from './FieldChanges.vue'
import KeyButton from './KeyButton.vue'
import { t } from './messages'
import NoteText from './NoteText.vue'
import RuleTerms from './RuleTerms.vue'
import { fieldLabel, reasonOf } from './wording'

const { entry } = defineProps<{ entry: Entry }>()
defineEmits<{ choose: [choice: Choice, explained: boolean] }>()

const MAX_CITED = 6
const item = computed(() => entry.item)
const context = computed(() => {
  const { kind, type } = item.value
  return [entry.project.name, t(kind), type && typeLabel(type)].filter(Boolean).join(' · ')
})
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

    <p>{{ reasonOf(item) }}</p>
    <p v-if="item.conflicts?.length" class="conflict">
      {{ t('changedSince', { fields: item.conflicts.map(fieldLabel).join(', ') }) }}
    </p>
    <div v-if="item.kind === 'duplicate'" class="pair">
      <NoteText :id="item.ids[1] ?? ''" :entry :caption="t('original')" titled />
      <NoteText :id="item.ids[0]" :entry :caption="t('repeat')" titled />
    </div>
    <div v-else-if="item.rival" class="pair">
      <CaptionedBlock v-if="item.rival.passage">
        <template #caption>{{ t('earlierRule') }} · {{ item.rival.passage }}</template>
        <p class="passage">{{ item.rival.text }}</p>
      </CaptionedBlock>
      <NoteText v-else :id="item.rival.id" :entry :caption="t('earlierRule')" titled />
      <NoteText :id="item.ids[0]" :entry :caption="t('theNote')" titled />
    </div>
    <template v-else-if="item.edits">
      <section v-for="edit in item.edits" :key="edit.id" class="edit" :aria-label="edit.title || edit.id">
        <h3>{{ edit.title || edit.id }}</h3>
        <p v-if="edit.missing" class="conflict">{{ t('noTarget', { id: edit.id }) }}</p>
        <p v-else-if="edit.conflicts.length" class="conflict">
          {{ t('leftInReview', { fields: edit.conflicts.map(fieldLabel).join(', ') }) }}
        </p>
        <FieldChanges v-if="!edit.missing" :changes="edit.changes" />
      </section>
    </template>
    <div v-else-if="item.type" class="beside">
      <FieldChanges v-if="item.changes" :changes="item.changes" />
      <NoteText v-else :id="item.ids[0]" :entry :caption="t('theNote')" />
      <div class="code" :class="{ news: item.kind === 'drift' || item.kind === 'source' }">
        <template v-if="item.kind === 'drift'">
          <DriftedCode v-for="(detail, index) in entry.details" :key="index" :detail />
          <LoadingState v-if="!entry.details" />
        </template>
        <ChangedSource v-else-if="item.kind === 'source'" :entry />
        <template v-else>
          <CitedCode
            v-for="(cited, index) in item.evidence.slice(0, MAX_CITED)"
            :key="index"
            :project-id="entry.project.id"
            :cited="asRecord(cited)"
          />
          <p v-if="!item.evidence.length" class="muted">{{ t('noEvidence') }}</p>
          <p v-if="item.evidence.length > MAX_CITED" class="meta">
            {{ t('more', { n: item.evidence.length - MAX_CITED }) }}
          </p>
        </template>
      </div>
    </div>
    <RuleTerms v-if="item.rule" :rule="item.rule" />
  </DetailFrame>
</template>

<style scoped>
.conflict {
  padding: var(--space-2) var(--space-3);
  border-radius: var(--radius);
  background: var(--warning-surface);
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
