<script setup lang="ts">
import { computed, reactive, ref, watch } from 'vue'
import type { ChangeRequest } from '../../../src-main/subjects/rules/change-input'
import { useOperation } from '../../app/use-operation'
import SegmentedControl from '../../ui/SegmentedControl.vue'
import { t } from './messages'

/** Chooses a change to the project's code. With `optional`, none is a choice too. Key it by the project. */
const { optional = false } = defineProps<{ optional?: boolean }>()
const change = defineModel<ChangeRequest>({ required: true })
const SOURCES = ['noChange', 'commit', 'uncommitted', 'diff'] as const
const source = ref<(typeof SOURCES)[number]>(optional ? 'noChange' : 'commit')
const sources = computed(() => SOURCES.slice(optional ? 0 : 1).map((value) => ({ value, label: t(value) })))
const typed = reactive({ commit: '', diff: '' })
const { data } = useOperation('latestCommits', () => (source.value === 'commit' ? {} : undefined))
const picked = computed({
  get: () => {
    const start = typed.commit.trim()
    return (start.length >= 7 && data.value?.commits.find(({ commit }) => commit.startsWith(start))?.commit) || ''
  },
  set: (commit) => (typed.commit = commit.slice(0, 12)),
})

watch([source, typed], () => {
  const commit = typed.commit.trim() || undefined
  change.value = { noChange: {}, commit: { commit }, uncommitted: { uncommitted: true }, diff: { diff: typed.diff } }[
    source.value
  ]
})
</script>

<template>
  <div class="change-picker">
    <SegmentedControl v-model="source" :label="t('change')" :options="sources" />
    <div v-if="source === 'commit'" class="commit">
      <select v-model="picked" class="field" :aria-label="t('recentCommits')">
        <option value="">{{ t(data?.commits.length === 0 ? 'noCommits' : 'chooseCommit') }}</option>
        <option v-for="{ commit, subject } in data?.commits" :key="commit" :value="commit">
          {{ commit.slice(0, 7) }} {{ subject }}
        </option>
      </select>
      <input
        v-model="typed.commit"
        class="field mono"
        spellcheck="false"
        :aria-label="t('hash')"
        :placeholder="t('hash')"
      />
    </div>
    <textarea
      v-else-if="source === 'diff'"
      v-model="typed.diff"
      class="field mono"
      rows="4"
      wrap="off"
      spellcheck="false"
      :aria-label="t('unifiedDiff')"
      :placeholder="t('unifiedDiff')"
    />
  </div>
</template>

<style scoped>
.change-picker,
.commit {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  min-width: 0;
}

.change-picker {
  flex-wrap: wrap;
}

.commit {
  flex: 1 1 300px;
}

select {
  flex: 1;
  width: 0;
  text-overflow: ellipsis;
}

input {
  width: 128px;
}

textarea {
  width: 100%;
  resize: vertical;
}
</style>
