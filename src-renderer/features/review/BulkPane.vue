<script setup lang="ts">
import { computed } from 'vue'
import { useCheckoutsStore } from '../../app/projects/checkouts'
import { formatDay, formatNumber } from '../../ui/i18n'
import TypeGlyph from '../../ui/TypeGlyph.vue'
import { bulkChoices, isSuggested, type Choice } from './choices'
import { labelOf } from './decide'
import DetailFrame from './DetailFrame.vue'
import type { Entry, Group } from './entries'
import KeyButton from './KeyButton.vue'
import { t } from './messages'
import { gistOf, headingOf } from './wording'

/** Decides many entries at once: those of `group`, or without one, the ticked ones. */
const { entries, group = undefined } = defineProps<{ entries: Entry[]; group?: Group }>()
defineEmits<{ choose: [choices: Choice[]]; clear: [] }>()

const MAX_LISTED = 30
const context = computed(() => {
  const { cause, project } = group ?? {}
  const commit =
    typeof cause === 'object' ? [cause.commit.slice(0, 7), cause.author, formatDay(cause.date.slice(0, 10))] : []
  return [project ? useCheckoutsStore().labelOf(project) : [], commit].flat().join(' · ')
})
</script>

<template>
  <DetailFrame :title="group ? headingOf(group) : t('ticked', { n: entries.length })" :context>
    <template #actions>
      <KeyButton
        v-for="([key, choices], index) in bulkChoices(entries)"
        :key
        :shortcut="key"
        :variant="!index && isSuggested(key) ? 'primary' : 'plain'"
        @click="$emit('choose', choices)"
      >
        {{ labelOf(choices) }} ({{ formatNumber(choices.length) }})
      </KeyButton>
      <KeyButton v-if="!group" shortcut="Esc" variant="quiet" @click="$emit('clear')">{{ t('untick') }}</KeyButton>
    </template>
    <p class="muted">{{ t('bulkHint') }}</p>
    <ul>
      <li v-for="entry in entries.slice(0, MAX_LISTED)" :key="entry.key">
        <TypeGlyph :type="entry.item.type" />
        <span class="truncate">{{ entry.item.title }}</span>
        <span class="meta truncate gist">{{ group ? gistOf(entry) : t(entry.item.kind) }}</span>
      </li>
      <li v-if="entries.length > MAX_LISTED" class="meta">{{ t('more', { n: entries.length - MAX_LISTED }) }}</li>
    </ul>
  </DetailFrame>
</template>

<style scoped>
ul {
  margin: 0;
  padding: 0;
}

li {
  display: flex;
  align-items: center;
  gap: 6px;
  height: var(--row);
}

.gist {
  flex: 1;
}
</style>
