<script setup lang="ts">
import {
  closeSearchPanel,
  findNext,
  findPrevious,
  getSearchQuery,
  replaceAll,
  replaceNext,
  SearchQuery,
  selectMatches,
  setSearchQuery,
} from '@codemirror/search'
import type { EditorState } from '@codemirror/state'
import { runScopeHandlers, type Command, type EditorView } from '@codemirror/view'
import { ArrowDown, ArrowUp, CaseSensitive, Regex, Replace, ReplaceAll, TextSelect, WholeWord, X } from '@lucide/vue'
import { TooltipProvider } from 'reka-ui'
import { computed, type WritableComputedRef } from 'vue'
import { formatNumber } from '../../ui/i18n'
import IconButton from '../../ui/IconButton.vue'
import { t } from './messages'

/** `state` is the view's latest, which Vue cannot watch on the view itself. */
const { view, state } = defineProps<{ view: EditorView; state: EditorState }>()

const MAX_COUNTED = 999
const SWITCHES = [
  { key: 'caseSensitive', label: 'matchCase', icon: CaseSensitive },
  { key: 'wholeWord', label: 'wholeWord', icon: WholeWord },
  { key: 'regexp', label: 'regexp', icon: Regex },
] as const

const query = computed(() => getSearchQuery(state))
const sought = textOf('search')
const replacement = textOf('replace')
const tally = computed(() => {
  if (!query.value.valid) return query.value.search && t('badPattern')
  const { from, to } = state.selection.main
  const cursor = query.value.getCursor(state)
  let [count, place] = [0, 0]
  for (let match = cursor.next(); !match.done; match = cursor.next()) {
    if (++count > MAX_COUNTED) return `${formatNumber(MAX_COUNTED)}+`
    if (match.value.from === from && match.value.to === to) place = count
  }
  return place ? `${place}/${count}` : String(count)
})

function amend(change: Partial<SearchQuery>): void {
  view.dispatch({ effects: setSearchQuery.of(new SearchQuery({ ...getSearchQuery(view.state), ...change })) })
}

function textOf(key: 'search' | 'replace'): WritableComputedRef<string> {
  return computed({ get: () => query.value[key], set: (text) => amend({ [key]: text }) })
}

function onEnter(event: KeyboardEvent, command: Command): void {
  if (!event.isComposing) command(view)
}

function onKey(event: KeyboardEvent): void {
  if (!event.isComposing && runScopeHandlers(view, event, 'search-panel')) event.preventDefault()
}
</script>

<template>
  <TooltipProvider :delay-duration="500" disable-hoverable-content ignore-non-keyboard-focus>
    <div class="find-bar" @keydown="onKey">
      <div class="field sought">
        <input
          v-model="sought"
          main-field="true"
          spellcheck="false"
          :aria-label="t('find')"
          :placeholder="t('find')"
          @keydown.enter.prevent="onEnter($event, $event.shiftKey ? findPrevious : findNext)"
        />
        <span class="meta" role="status" :aria-label="t('matches')">{{ tally }}</span>
      </div>
      <input
        v-if="!state.readOnly"
        v-model="replacement"
        class="field replacement"
        spellcheck="false"
        :aria-label="t('replace')"
        :placeholder="t('replace')"
        @keydown.enter.prevent="onEnter($event, replaceNext)"
      />
      <div class="buttons finding">
        <IconButton
          v-for="{ key, label, icon } in SWITCHES"
          :key
          :icon
          :label="t(label)"
          :pressed="query[key]"
          @click="amend({ [key]: !query[key] })"
        />
        <IconButton :icon="ArrowUp" :label="t('previous')" shortcut="Shift+Enter" @click="findPrevious(view)" />
        <IconButton :icon="ArrowDown" :label="t('next')" shortcut="Enter" @click="findNext(view)" />
        <IconButton :icon="X" :label="t('close')" @click="closeSearchPanel(view)" />
      </div>
      <div v-if="!state.readOnly" class="buttons">
        <IconButton :icon="Replace" :label="t('replace')" @click="replaceNext(view)" />
        <IconButton :icon="ReplaceAll" :label="t('replaceAll')" @click="replaceAll(view)" />
        <IconButton :icon="TextSelect" :label="t('selectAll')" @click="selectMatches(view) && view.focus()" />
      </div>
    </div>
  </TooltipProvider>
</template>

<style scoped>
.find-bar {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  gap: var(--space-1);
  padding: 6px 6px 6px var(--space-3);
}

.sought {
  display: flex;
  align-items: center;
  gap: var(--space-1);
  white-space: nowrap;
}

.sought:focus-within {
  outline: 2px solid var(--accent);
  outline-offset: -2px;
}

.sought input {
  flex: 1;
  width: 0;
  padding: 0;
  border: 0;
  outline: 0;
  background: none;
}

.replacement {
  grid-area: 2 / 1;
}

.buttons {
  display: flex;
  grid-area: 2 / 2;
}

.finding {
  grid-row: 1;
}

@container (width < 300px) {
  .find-bar {
    display: flex;
    flex-direction: column;
  }

  .buttons {
    flex-wrap: wrap;
  }
}
</style>
