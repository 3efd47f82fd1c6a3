<script setup lang="ts">
import { computed } from 'vue'
import type { Output } from '../../../src-main/operations/table'
import { useNavigationStore } from '../../app/navigation'
import InlineText from '../../ui/InlineText.vue'
import UiBadge from '../../ui/UiBadge.vue'
import UiButton from '../../ui/UiButton.vue'
import { t } from './messages'
import OverviewSection from './OverviewSection.vue'

type Other = Output<'overview'>['otherTasks'][number]

const { task, others } = defineProps<{ task: Output<'overview'>['task']; others: Other[] }>()
const navigation = useNavigationStore()
const TONES = { idle: 'neutral', 'in-progress': 'accent', blocked: 'danger' } as const

/** Between tasks, what the last one left behind says where the work stands. */
const facts = computed(() => {
  if (!task) return []
  const { goal, next, done, checks, blockers, last } = task
  const before = goal ? {} : { lastTask: last.goal, done: done ?? last.done, next: next ?? last.next }
  const inheritedFrom = (goal ?? next) && task.inheritedFrom
  const all = { lastTask: null, next, done, checks, blockers, ...before, inheritedFrom }
  return (['lastTask', 'next', 'done', 'checks', 'blockers', 'inheritedFrom'] as const).flatMap((key) =>
    all[key] ? { key, text: all[key] } : [],
  )
})

function about({ branch, deleted, status, blockers, next }: Other): string {
  const place = branch === null ? t('detached') : deleted ? t('deletedBranch', { branch }) : branch
  return [place, (status === 'blocked' && blockers) || next].filter(Boolean).join(' · ')
}
</script>

<template>
  <OverviewSection :title="t('task')">
    <template #badge>
      <UiBadge v-if="task?.status" :tone="TONES[task.status]">{{ t(task.status) }}</UiBadge>
    </template>
    <template #action>
      <UiButton v-if="task" variant="quiet" @click="navigation.openNote(task.path)">{{ t('edit') }}</UiButton>
    </template>
    <InlineText v-if="task?.goal" class="goal" :text="task.goal" />
    <p v-else class="row muted">{{ t(task ? 'noTask' : 'noMemory') }}</p>
    <dl v-if="facts.length">
      <template v-for="{ key, text } in facts" :key>
        <dt class="muted">{{ t(key) }}</dt>
        <dd><InlineText :text /></dd>
      </template>
    </dl>
  </OverviewSection>
  <OverviewSection v-if="others.length" :title="t('otherTasks')">
    <div v-for="(other, index) in others" :key="index" class="row">
      <span class="lines">
        <InlineText v-if="other.goal" :text="other.goal" />
        <InlineText class="meta" :text="about(other)" />
      </span>
      <UiBadge class="end" :tone="TONES[other.status]">{{ t(other.status) }}</UiBadge>
    </div>
  </OverviewSection>
</template>

<style scoped>
.goal {
  margin-top: var(--space-1);
  font-size: var(--font-section);
  font-weight: 500;
}

dl {
  display: grid;
  grid-template-columns: max-content minmax(0, 1fr);
  gap: 6px var(--space-4);
  margin: var(--space-2) 0 0;
}

dd {
  margin: 0;
  white-space: pre-line;
}
</style>
