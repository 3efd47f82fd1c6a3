<script setup lang="ts">
import { BookOpenText, Bot, FileText, GitBranch } from '@lucide/vue'
import { computed } from 'vue'
import { unique } from '../../../src-main/base/text/order'
import { formatDay } from '../../ui/i18n'
import { useNavigationStore } from '../../app/navigation'
import IconButton from '../../ui/IconButton.vue'
import InlineText from '../../ui/InlineText.vue'
import UiBadge from '../../ui/UiBadge.vue'
import CodeLink from '../code/CodeLink.vue'
import CommitLink from './CommitLink.vue'
import {
  deliveredTo,
  factOf,
  proposedBy,
  type Decision,
  type MomentCounts,
  type Passage,
  type Session,
  type SessionCommit,
} from './filter'
import LinkRow from './LinkRow.vue'
import { t } from './messages'
import RuleActivity from './RuleActivity.vue'
import RuleLink from './RuleLink.vue'
import SessionState from './SessionState.vue'
import SessionTime from './SessionTime.vue'

const { session } = defineProps<{
  session: Session
  selected: boolean
  commits: SessionCommit[]
  decisions: Map<string, Decision>
  passages: Passage[]
  counts: MomentCounts | undefined
}>()
const momentsOpen = defineModel<boolean>('momentsOpen', { required: true })
const navigation = useNavigationStore()

const fields = computed(() => {
  const { journal, note, local, past } = session
  const texts = [
    ['request', past?.request ?? journal?.request ?? note?.task_text ?? local?.request],
    ['done', journal?.done],
    ['verified', journal?.verified],
    ['notDone', journal?.notDone],
    ['next', journal?.next],
    ['decision', note?.decision_summary === journal?.done ? null : note?.decision_summary],
    ['notes', local?.notes.join('\n')],
  ] as const
  return texts.flatMap(([key, text]) => (text ? [{ key, text }] : []))
})
const agent = computed(() => factOf(session, 'agent'))
const branch = computed(() => factOf(session, 'branch'))
const files = computed(() => unique([...(session.note?.touched_files ?? []), ...(session.local?.files ?? [])]))
const nodeLists = computed(
  () =>
    [
      ['delivered', deliveredTo(session)],
      ['adopted', session.note?.adopted_nodes ?? []],
      ['rejected', session.note?.rejected_nodes ?? []],
      ['proposed', proposedBy(session)],
    ] as const,
)
</script>

<template>
  <article class="session" :class="{ selected }" :aria-label="session.title" :aria-current="selected">
    <header>
      <h3>
        <button type="button" @click="navigation.select(session.id)">
          <InlineText :text="session.title || session.id" />
        </button>
      </h3>
      <UiBadge v-if="session.journal?.recovered" tone="warning">{{ t('recovered') }}</UiBadge>
      <SessionState v-if="session.local" :state="session.local.state" />
      <SessionTime :session />
      <span v-if="agent" class="fact meta" :title="t('agent')"><Bot />{{ agent }}</span>
      <span v-if="branch" class="fact meta" :title="t('branch')"><GitBranch />{{ branch }}</span>
      <span class="actions">
        <IconButton
          v-if="session.journal"
          :icon="BookOpenText"
          :label="t('openJournal')"
          @click="navigation.openNote(session.journal.path, { line: session.journal.line })"
        />
        <IconButton
          v-if="session.note"
          :icon="FileText"
          :label="t('openNote')"
          @click="navigation.openNote(session.note.path)"
        />
      </span>
    </header>
    <dl>
      <template v-for="{ key, text } in fields" :key>
        <dt class="muted">{{ t(key) }}</dt>
        <dd class="text"><InlineText :text /></dd>
      </template>
      <template v-if="session.note">
        <template v-for="later in session.note.continuations" :key="later.path">
          <dt class="muted">{{ t('continued') }}</dt>
          <dd class="text">
            <button type="button" class="later" @click="navigation.openNote(later.path)">
              {{ later.date ? formatDay(later.date) : later.id }}
            </button>
            <InlineText :text="later.decision_summary ?? ''" />
          </dd>
        </template>
      </template>
      <LinkRow v-for="[key, items] in nodeLists" :key v-slot="{ item }" :label="t(key)" :items>
        <RuleLink :id="item" :decisions :passages />
      </LinkRow>
      <RuleActivity v-if="counts" v-model:open="momentsOpen" :session-id="session.id" :counts :decisions />
      <LinkRow v-slot="{ item }" :label="t('files')" :items="files"><CodeLink :path="item" /></LinkRow>
      <LinkRow v-slot="{ item }" :label="t('commits')" :items="commits"><CommitLink v-bind="item" /></LinkRow>
    </dl>
  </article>
</template>

<style scoped>
.session {
  padding: var(--space-1) var(--space-2) var(--space-3) var(--space-3);
  border-left: 2px solid var(--border);
  overflow-wrap: anywhere;
}

.selected {
  border-color: var(--accent);
  background: var(--surface-side);
}

header {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0 var(--space-3);
  min-height: var(--row);
}

.fact {
  display: flex;
  align-items: center;
  gap: var(--space-1);
}

.actions {
  display: flex;
  margin-left: auto;
}

dl {
  display: grid;
  grid-template-columns: 88px minmax(0, 1fr);
  gap: var(--space-1) var(--space-3);
  margin: 0;
}

.text {
  margin: 0;
  white-space: pre-line;
}

.later {
  margin-right: var(--space-2);
  text-decoration: underline;
}
</style>
