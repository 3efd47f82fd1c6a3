<script setup lang="ts">
import { MessageCircleQuestionMark, Plug } from '@lucide/vue'
import { computed } from 'vue'
import { FILED_TYPES } from '../../../src-main/notes/layout'
import { runCommand } from '../../app/commands'
import { formatNumber } from '../../ui/i18n'
import { useNavigationStore } from '../../app/navigation'
import { useOutlineStore } from '../../app/outline'
import { useOperation } from '../../app/use-operation'
import FailedState from '../../ui/FailedState.vue'
import InlineText from '../../ui/InlineText.vue'
import LoadingState from '../../ui/LoadingState.vue'
import { typeLabel } from '../../ui/node-types'
import TypeGlyph from '../../ui/TypeGlyph.vue'
import UiButton from '../../ui/UiButton.vue'
import { t as connectText } from '../connect/messages'
import { t as noteText } from '../note-actions/messages'
import { t as setupText } from '../setup/messages'
import { t as sourcesText } from '../sources/messages'
import AgentBrief from './AgentBrief.vue'
import CurrentTask from './CurrentTask.vue'
import LastSessions from './LastSessions.vue'
import { t } from './messages'
import OpenSessions from './OpenSessions.vue'
import OverviewSection from './OverviewSection.vue'
import ProjectHealth from './ProjectHealth.vue'
import ProjectSources from './ProjectSources.vue'

const navigation = useNavigationStore()
const outline = useOutlineStore()
const { data, error, refresh } = useOperation('overview', () => ({}))
const counts = computed(() => {
  const byType: Record<string, number | undefined> = {
    ...data.value?.counts.byType,
    session: data.value?.counts.sessions,
  }
  return [...FILED_TYPES, ...outline.teamTypes.map(({ type }) => type), 'session']
    .map((type) => ({ type, count: byType[type] ?? 0 }))
    .filter(({ count }) => count > 0)
})
const hasOnlySources = computed(() => counts.value.length === 0 && !!outline.sourceList?.passages)
</script>

<template>
  <FailedState v-if="error" :error @retry="refresh" />
  <LoadingState v-else-if="!data" />
  <div v-else class="overview">
    <div class="page">
      <header class="title">
        <h1>{{ data.title }}</h1>
        <div class="actions">
          <UiButton variant="quiet" :icon="Plug" @click="runCommand('agent.connect')">{{
            connectText('title')
          }}</UiButton>
          <AgentBrief />
        </div>
        <p v-if="data.summary" class="muted"><InlineText :text="data.summary" /></p>
      </header>
      <div class="stack">
        <ProjectSources v-if="!counts.length" />
        <CurrentTask :task="data.task" :others="data.otherTasks" />
        <OpenSessions v-if="data.openSessions.length" :sessions="data.openSessions" @changed="refresh" />
        <OverviewSection v-if="data.questions.length" :title="t('questions')">
          <button
            v-for="({ question, options, path, line }, index) in data.questions"
            :key="index"
            type="button"
            class="row"
            @click="navigation.openNote(path, { line })"
          >
            <MessageCircleQuestionMark class="muted question" />
            <span class="lines">
              <InlineText :text="question" />
              <InlineText v-if="options.length" class="meta" :text="options.join(' · ')" />
            </span>
          </button>
        </OverviewSection>
        <LastSessions v-if="!hasOnlySources || data.lastSessions.length" :sessions="data.lastSessions" />
        <ProjectSources v-if="counts.length" />
      </div>
      <div class="stack">
        <ProjectHealth :drifted="data.counts.drifted" />
        <OverviewSection :title="t('knowledge')">
          <p v-for="{ type, count } in counts" :key="type" class="row">
            <TypeGlyph :type />{{ typeLabel(type, 'many') }}
            <span class="meta end">{{ formatNumber(count) }}</span>
          </p>
          <template v-if="!counts.length">
            <p class="row muted">{{ hasOnlySources ? sourcesText('noNotes') : t('noKnowledge') }}</p>
            <p class="row first-steps">
              <UiButton :variant="hasOnlySources ? 'plain' : 'primary'" @click="runCommand('note.new')">{{
                noteText('newNote')
              }}</UiButton>
              <UiButton @click="runCommand('project.import')">{{ setupText('import') }}</UiButton>
            </p>
          </template>
        </OverviewSection>
        <OverviewSection v-if="!hasOnlySources" :title="t('mostUsed')">
          <button
            v-for="{ type, title, path, adopted, hits } in data.mostUsed"
            :key="path"
            type="button"
            class="row"
            :title="`${title}\n${adopted ? t('adopted', { n: adopted }) : t('offered', { n: hits })}`"
            @click="navigation.openNote(path)"
          >
            <TypeGlyph :type :hollow="outline.byPath.get(path)?.maturity === 'incubating'" />
            <span class="truncate">{{ title }}</span>
            <span class="meta end">{{ formatNumber(adopted || hits) }}×</span>
          </button>
          <p v-if="!data.mostUsed.length" class="row muted">{{ t('noUse') }}</p>
        </OverviewSection>
      </div>
    </div>
  </div>
</template>

<style scoped>
.overview {
  overflow: hidden auto;
  overflow-wrap: anywhere;
  container-type: inline-size;
}

.page {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 280px;
  align-items: start;
  gap: var(--space-5) 40px;
  max-width: 1080px;
  margin: 0 auto;
  padding: var(--space-5) var(--space-6) var(--space-6);
}

.title {
  display: grid;
  grid-column: 1 / -1;
  grid-template-columns: minmax(0, 1fr) auto;
  gap: var(--space-1) var(--space-4);
}

.actions {
  display: flex;
  align-items: start;
}

.title p {
  grid-column: 1 / -1;
  max-width: var(--note-width);
}

.stack {
  display: grid;
  gap: var(--space-5);
}

.first-steps {
  flex-wrap: wrap;
}

.question {
  align-self: flex-start;
  margin-top: 2px;
}

@container (width < 760px) {
  .page {
    grid-template-columns: minmax(0, 1fr);
    padding-inline: var(--space-5);
  }
}
</style>
