<script setup lang="ts">
import type { LocalSession } from '../../../src-main/subjects/sessions/live/session-file'
import { currentLanguage } from '../../ui/i18n'
import { useNavigationStore } from '../../app/navigation'
import { runWrite } from '../../app/writes/write'
import InlineText from '../../ui/InlineText.vue'
import UiButton from '../../ui/UiButton.vue'
import SessionState from '../timeline/SessionState.vue'
import { t } from './messages'
import OverviewSection from './OverviewSection.vue'

const NOTES_SHOWN = 3

defineProps<{ sessions: LocalSession[] }>()
const emit = defineEmits<{ changed: [] }>()
const navigation = useNavigationStore()

function about({ agent, branch, heartbeat }: LocalSession): string {
  const time = new Date(heartbeat).toLocaleString(currentLanguage(), { dateStyle: 'medium', timeStyle: 'short' })
  return [agent, branch, t('lastHeard', { time })].filter(Boolean).join(' · ')
}

async function recover({ id, state, notes }: LocalSession): Promise<void> {
  // Without force, an interrupted session that has just been resumed is left alone.
  await runWrite(
    'sessionRecover',
    { id, force: state === 'open' },
    { done: t(notes.length ? 'didRecover' : 'didClose') },
  )
  emit('changed')
}
</script>

<template>
  <OverviewSection :title="t('unfinished')">
    <article v-for="session in sessions" :key="session.id" :aria-label="session.request ?? session.id">
      <div class="heading">
        <button type="button" class="row" @click="navigation.showView('timeline', session.id)">
          <span class="lines">
            <InlineText class="truncate" :text="session.request ?? session.id" />
            <span class="meta truncate">{{ about(session) }}</span>
          </span>
          <SessionState :state="session.state" />
        </button>
        <UiButton v-if="session.state !== 'live'" @click="recover(session)">
          {{ t(session.notes.length ? 'recover' : 'close') }}
        </UiButton>
      </div>
      <ul>
        <li v-if="session.notes.length > NOTES_SHOWN" class="meta">
          {{ t('earlierNotes', { n: session.notes.length - NOTES_SHOWN }) }}
        </li>
        <li v-for="(text, index) in session.notes.slice(-NOTES_SHOWN)" :key="index" class="truncate">
          <InlineText :text />
        </li>
        <li v-if="!session.notes.length" class="meta">{{ t('noNotes') }}</li>
      </ul>
    </article>
  </OverviewSection>
</template>

<style scoped>
.heading {
  display: flex;
  align-items: center;
  gap: var(--space-4);
}

.heading > .row {
  flex: 1;
  min-width: 0;
}

ul {
  margin: 0 0 var(--space-2);
  padding-left: var(--space-3);
  border-left: 2px solid var(--border);
  list-style: none;
}
</style>
