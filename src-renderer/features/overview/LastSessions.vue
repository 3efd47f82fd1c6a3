<script setup lang="ts">
import type { Output } from '../../../src-main/operations/table'
import { formatDay } from '../../ui/i18n'
import { useNavigationStore } from '../../app/navigation'
import InlineText from '../../ui/InlineText.vue'
import UiBadge from '../../ui/UiBadge.vue'
import UiButton from '../../ui/UiButton.vue'
import SessionState from '../timeline/SessionState.vue'
import { t } from './messages'
import OverviewSection from './OverviewSection.vue'

defineProps<{ sessions: Output<'overview'>['lastSessions'] }>()
const navigation = useNavigationStore()
</script>

<template>
  <OverviewSection :title="t('sessions')">
    <template #action>
      <UiButton v-if="sessions.length" variant="quiet" @click="navigation.showView('timeline')">{{
        t('allSessions')
      }}</UiButton>
    </template>
    <button
      v-for="{ id, title, date, journal, note, local } in sessions"
      :key="id"
      type="button"
      class="row"
      @click="navigation.showView('timeline', id)"
    >
      <span class="lines">
        <span class="heading">
          <InlineText class="truncate" :text="title" />
          <UiBadge v-if="journal?.recovered" tone="warning">{{ t('recovered') }}</UiBadge>
          <SessionState v-if="local" :state="local.state" />
          <time v-if="date" class="meta end" :datetime="date">{{ formatDay(date) }}</time>
        </span>
        <InlineText class="meta truncate" :text="journal?.done || note?.decision_summary || ''" />
      </span>
    </button>
    <p v-if="!sessions.length" class="row muted">{{ t('noSessions') }}</p>
  </OverviewSection>
</template>

<style scoped>
.heading {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  min-width: 0;
}
</style>
