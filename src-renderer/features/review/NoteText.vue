<script setup lang="ts">
import { useLocalStorage } from '@vueuse/core'
import { computed, useTemplateRef, watchPostEffect } from 'vue'
import { followLink, noteImage } from '../../app/note-links'
import { useOperation } from '../../app/use-operation'
import DiffView from '../../ui/DiffView.vue'
import FailedState from '../../ui/FailedState.vue'
import LoadingState from '../../ui/LoadingState.vue'
import { markdownElement } from '../../ui/markdown/markdown-element'
import SegmentedControl from '../../ui/SegmentedControl.vue'
import UiBadge from '../../ui/UiBadge.vue'
import { bodyStart } from '../../app/documents/note-parts'
import { labelOf } from '../inspector/labels'
import CaptionedBlock from './CaptionedBlock.vue'
import { enterProject } from './decide'
import type { Entry } from './entries'
import { t } from './messages'
import NoteTerms from './NoteTerms.vue'
import SinceSeen from './SinceSeen.vue'

/** A note of the entry's project, which need not be the active one. A proposed note can also be seen as a diff. */
const { entry, id } = defineProps<{ entry: Entry; id: string; caption: string; titled?: boolean }>()
const host = useTemplateRef('host')
const projectId = (): string => entry.project.id
const shown = useOperation('show', () => ({ id }), projectId)
const file = useOperation('readNote', () => shown.data.value && { path: shown.data.value.path }, projectId)
const error = computed(() => shown.error.value ?? file.error.value)
const node = computed(() => {
  const found = shown.data.value?.node
  return found && 'maturity' in found ? found : undefined
})
const form = useLocalStorage<'text' | 'diff'>('pk.review.form', 'text')
const forms = computed(() => (['text', 'diff'] as const).map((value) => ({ value, label: t(value) })))
const isProposed = computed(() => entry.item.kind === 'note')
/** A drifted note is in force already, and its question is only whether the words still hold. */
const showsTerms = computed(() => entry.item.kind !== 'drift')
/** Agents are given the field, so it is shown unless the body says the same. */
const summary = computed(() => (node.value && !node.value.body.includes(node.value.summary) ? node.value.summary : ''))

watchPostEffect(() => {
  if (!host.value || !file.data.value) return
  const { text, path } = file.data.value
  host.value.replaceChildren(
    markdownElement(text.slice(bodyStart(text)), {
      image: (source, alt) => noteImage(source, alt, path, projectId()),
      follow(link, aside) {
        enterProject(entry)
        void followLink(link, path, aside)
      },
    }),
  )
})
</script>

<template>
  <CaptionedBlock>
    <template #caption>
      {{ caption }}
      <SegmentedControl v-if="isProposed && !titled" v-model="form" class="form" :label="t('form')" :options="forms" />
      <UiBadge v-else-if="node && !isProposed">{{ labelOf(node.maturity) }}</UiBadge>
    </template>
    <SinceSeen v-if="file.data.value" :entry :name="id" :text="file.data.value.text" />
    <FailedState v-if="error" :error @retry="(shown.refresh(), file.refresh())" />
    <LoadingState v-else-if="!file.data.value" />
    <DiffView
      v-else-if="isProposed && form === 'diff'"
      before=""
      :after="file.data.value.text"
      :label="caption"
      compact
    />
    <div v-else class="note">
      <div v-if="titled && node">
        <h3>{{ node.title }}</h3>
        <p class="mono muted">{{ node.id }}</p>
      </div>
      <p v-if="summary">{{ summary }}</p>
      <NoteTerms v-if="node && showsTerms" :project-id="entry.project.id" :node />
      <div ref="host" class="text" />
    </div>
  </CaptionedBlock>
</template>

<style scoped>
.form {
  margin-left: auto;
}

.note {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-2);
  padding: var(--space-3);
  border: 1px solid var(--border);
  border-radius: var(--radius);
}

.text :deep(.markdown :is(h1, h2, h3)) {
  margin-bottom: var(--space-1);
  color: var(--text-muted);
  font-size: var(--font-meta);
}
</style>
