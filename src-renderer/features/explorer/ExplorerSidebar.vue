<script setup lang="ts">
import { useTemplateRef, watchPostEffect } from 'vue'
import CommandButton from '../../app/CommandButton.vue'
import { useOutlineStore } from '../../app/outline'
import EmptyState from '../../ui/EmptyState.vue'
import FailedState from '../../ui/FailedState.vue'
import LoadingState from '../../ui/LoadingState.vue'
import SearchField from '../../ui/SearchField.vue'
import SegmentedControl from '../../ui/SegmentedControl.vue'
import UiBadge from '../../ui/UiBadge.vue'
import { useCheckoutsStore } from '../../app/projects/checkouts'
import { t as projectsText } from '../../app/projects/messages'
import { useProjectsStore } from '../../app/projects/store'
import { t } from './messages'
import NoteTree from './NoteTree.vue'
import SearchResults from './SearchResults.vue'
import { useExplorerStore } from './store'

const SCOPES = ['here', 'everywhere'] as const

const projects = useProjectsStore()
const checkouts = useCheckoutsStore()
const outline = useOutlineStore()
const explorer = useExplorerStore()
const field = useTemplateRef('field')
const results = useTemplateRef('results')

watchPostEffect(() => {
  if (!explorer.wantsFocus) return
  field.value?.focus()
  explorer.wantsFocus = false
})
</script>

<template>
  <template v-if="projects.active">
    <div class="heading">
      <h2 class="truncate" :title="projects.active.root">{{ checkouts.labelOf(projects.active) }}</h2>
      <UiBadge v-if="projects.active.sample" tone="accent">{{ projectsText('sample') }}</UiBadge>
      <span class="gap" />
      <CommandButton id="note.new" />
    </div>
    <SearchField
      ref="field"
      v-model="explorer.query"
      class="search"
      :label="t(explorer.everywhere ? 'searchAll' : 'search')"
      @keydown="results?.handleKey($event)"
    />
    <SegmentedControl
      v-if="explorer.hasOthers && explorer.query.trim()"
      v-model="explorer.scope"
      class="search scope"
      :label="t('scope')"
      :options="SCOPES.map((value) => ({ value, label: t(value) }))"
    />
    <SearchResults
      v-if="explorer.query.trim()"
      ref="results"
      :query="explorer.query.trim()"
      @clear="explorer.query = ''"
    />
    <FailedState v-else-if="outline.error" :error="outline.error" @retry="outline.refresh" />
    <LoadingState v-else-if="!outline.loaded" />
    <NoteTree
      v-else-if="outline.entries.length || outline.sources.length"
      :key="projects.active.id"
      :project-id="projects.active.id"
    />
    <EmptyState v-else :message="t('noNotes')" />
  </template>
</template>

<style scoped>
.heading {
  display: flex;
  flex: none;
  align-items: center;
  gap: var(--space-2);
  height: var(--toolbar);
  padding: 0 var(--space-2) 0 var(--space-4);
}

h2 {
  font-size: var(--font-ui);
}

.gap {
  flex: 1;
}

.search {
  flex: none;
  margin: 0 var(--space-2) var(--space-2);
}

.scope {
  align-self: flex-start;
}
</style>
