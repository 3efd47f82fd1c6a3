<script setup lang="ts">
import { CircleAlert, CircleCheck, SearchX } from '@lucide/vue'
import { storeToRefs } from 'pinia'
import {
  computed,
  nextTick,
  onActivated,
  onMounted,
  ref,
  shallowReactive,
  useTemplateRef,
  watch,
  watchPostEffect,
} from 'vue'
import { evidencePaths } from '../../../src-main/notes/evidence/evidence'
import CommandButton from '../../app/CommandButton.vue'
import { fold } from '../../app/palette/rank'
import { engineText } from '../../ui/engine-text/engine-text'
import EmptyState from '../../ui/EmptyState.vue'
import LoadingState from '../../ui/LoadingState.vue'
import SearchField from '../../ui/SearchField.vue'
import { matchesShortcut } from '../../ui/shortcuts'
import UiButton from '../../ui/UiButton.vue'
import VirtualList from '../../ui/VirtualList.vue'
import { useCheckoutsStore } from '../../app/projects/checkouts'
import { useProjectsStore } from '../../app/projects/store'
import BulkPane from './BulkPane.vue'
import { bulkChoices, choicesOf, VERB_KEYS, type Choice } from './choices'
import { decideMany, decideOne, editNote, undoDecision } from './decide'
import { groupsOf, rowsOf, type Entry, type Row } from './entries'
import ItemPane from './ItemPane.vue'
import { t } from './messages'
import ReviewRow from './ReviewRow.vue'
import { useSeenStore } from './seen'
import { useReviewStore } from './store'
import { useSelection } from './use-selection'

const review = useReviewStore()
const checkouts = useCheckoutsStore()
const seen = useSeenStore()
const projects = useProjectsStore()
const root = useTemplateRef('root')
const list = useTemplateRef<{ focus(): void }>('list')
const query = ref('')
const { chosenId: chosenProject } = storeToRefs(review)
const folded = shallowReactive(new Set<string>())

const ready = computed(() => projects.all.filter(({ state }) => state === 'ready'))
const shown = computed(() => {
  const words = fold(query.value).split(/\s+/).filter(Boolean)
  const matches = ({ item: { title, summary, ids, evidence } }: Entry): boolean => {
    const text = fold([title, summary, ...ids, ...evidencePaths(evidence)].join(' '))
    return words.every((word) => text.includes(word))
  }
  return review.entries
    .filter(({ project }) => !chosenProject.value || project.id === chosenProject.value)
    .filter((entry) => words.length === 0 || matches(entry))
})
const groups = computed(() => groupsOf(shown.value))
const rows = computed(() => rowsOf(groups.value, folded))
const { cursor, current, ticked, isTicked, tick, toggle, clear } = useSelection(groups, rows)
/** The ticked entries, or else those of the heading under the cursor. */
const many = computed(() =>
  ticked.value.length ? ticked.value : current.value?.entry ? undefined : current.value?.group.entries,
)

function rowAttrs(row: Row): Record<string, unknown> {
  const expanded = row.entry ? undefined : !folded.has(row.key)
  return { 'aria-level': row.entry ? 2 : 1, 'aria-expanded': expanded, 'aria-checked': isTicked(row) }
}

async function focusList(): Promise<void> {
  await nextTick()
  ;(list.value ?? root.value)?.focus()
}

/** Puts the first of these entries before the user, if it is still listed. */
function goTo([entry]: Entry[]): void {
  const place = rows.value.findIndex(({ key }) => key === entry?.key)
  if (place >= 0) cursor.value = place
}

function acknowledge(): void {
  list.value?.focus()
  if (current.value?.entry) seen.forget(current.value.entry)
}

async function chooseMany(choices: Choice[]): Promise<void> {
  goTo(await decideMany(choices, (entries) => tick(entries, false)))
  await focusList()
}

async function choose(choice: Choice, explained = false): Promise<void> {
  // The button that was pressed is about to go, and with it the keyboard.
  list.value?.focus()
  const refused = decideOne(choice, explained)
  await nextTick()
  const next = current.value?.key
  const entries = await refused
  // Someone who has moved on is told, and not pulled back under their next key.
  if (current.value?.key === next) goTo(entries)
}

function decideByKey(event: KeyboardEvent): boolean {
  const key = Object.values(VERB_KEYS).find((each) => matchesShortcut(event, event.shiftKey ? `Shift+${each}` : each))
  if (!key) return false
  const entry = current.value?.entry
  const choices = many.value && bulkChoices(many.value).get(key)
  const choice = !many.value && entry && choicesOf(entry).find(({ verb }) => VERB_KEYS[verb] === key)
  if (choices) void chooseMany(choices)
  if (choice) void choose(choice, event.shiftKey)
  return true
}

function step(distance: number, ticking = false): void {
  const from = current.value?.entry
  const ahead = distance > 0 ? rows.value.slice(cursor.value + 1) : rows.value.slice(0, cursor.value).reverse()
  const to = ahead.find(({ entry }) => entry)
  if (ticking) tick([from ?? [], to?.entry ?? []].flat(), true)
  if (to) cursor.value = rows.value.indexOf(to)
}

function foldGroup(): void {
  const key = current.value?.group.key
  if (current.value?.entry) cursor.value = rows.value.findIndex((row) => row.key === key)
  else if (key) folded.add(key)
}

const LIST_KEYS: Record<string, () => unknown> = {
  Space: () => current.value && toggle(current.value),
  Left: foldGroup,
  Right: () => folded.delete(current.value?.key ?? ''),
  'Shift+Down': () => step(1, true),
  'Shift+Up': () => step(-1, true),
  'Mod+A': () => tick(shown.value, true),
}
const VIEW_KEYS: Record<string, () => unknown> = {
  J: () => step(1),
  K: () => step(-1),
  E: () => current.value?.entry && editNote(current.value.entry),
  Escape: clear,
}
/** Like a decision, these count once however long they are held: nobody would see what the repeats did. */
const SINGLE_KEYS: Record<string, () => unknown> = { C: acknowledge, U: undoDecision, 'Mod+Z': undoDecision }

function onKey(event: KeyboardEvent): void {
  const target = event.target as HTMLElement
  if (event.isComposing || target.matches('input, select')) return
  const keys = { ...VIEW_KEYS, ...(target.role === 'tree' && LIST_KEYS), ...(!event.repeat && SINGLE_KEYS) }
  const run = Object.entries(keys).find(([shortcut]) => matchesShortcut(event, shortcut))?.[1]
  if (!run && (event.repeat || !decideByKey(event))) return
  run?.()
  event.preventDefault()
  event.stopPropagation()
}

function open(row: Row, event: MouseEvent | KeyboardEvent): void {
  if (event instanceof MouseEvent) {
    if (event.ctrlKey || event.metaKey) toggle(row)
  } else if (row.entry) void editNote(row.entry)
  else if (!folded.delete(row.key)) folded.add(row.key)
}

function showAll(): void {
  query.value = chosenProject.value = ''
}

watch(ready, (now) => now.some(({ id }) => id === chosenProject.value) || (chosenProject.value = ''))
// The list comes and goes with its items, and Undo must still be heard after the last one.
watch(list, () => [document.body, root.value].some((each) => each === document.activeElement) && focusList())
watchPostEffect(() => {
  if (review.isSettled) for (const entry of [current.value?.entry ?? [], ticked.value].flat()) seen.lookAt(entry)
})
onMounted(focusList)
onActivated(focusList)
</script>

<template>
  <div ref="root" class="review" tabindex="-1" @keydown.capture="onKey">
    <div class="toolbar">
      <SearchField v-model="query" class="search" :label="t('filter')" @keydown.down.prevent="focusList" />
      <select v-if="ready.length > 1" v-model="chosenProject" class="field" :aria-label="t('project')">
        <option value="">{{ t('allProjects') }}</option>
        <option v-for="project in ready" :key="project.id" :value="project.id">{{ checkouts.labelOf(project) }}</option>
      </select>
      <span class="meta count" role="status">{{ shown.length ? t('waiting', { n: shown.length }) : '' }}</span>
      <CommandButton id="vault.govern" />
    </div>
    <p v-for="{ project, error } in review.failures" :key="project.id" class="failure" role="alert">
      <CircleAlert />
      <span>{{ checkouts.labelOf(project) }}: {{ engineText(error) }}</span>
      <UiButton @click="review.refresh">{{ t('retry') }}</UiButton>
    </p>
    <div v-if="current" class="panes">
      <VirtualList
        ref="list"
        v-slot="{ item }"
        v-model:active="cursor"
        class="rows"
        role="tree"
        measure
        :row-height="44"
        :items="rows"
        :item-key="({ key }) => key"
        :label="t('inbox')"
        :row-attrs
        @open="open"
      >
        <ReviewRow
          :row="item"
          :ticked="isTicked(item)"
          :folded="folded.has(item.key)"
          :with-project="ready.length > 1 && !chosenProject"
          @tick="toggle(item)"
          @fold="folded.delete(item.key) || folded.add(item.key)"
        />
      </VirtualList>
      <BulkPane
        v-if="many"
        :entries="many"
        :group="ticked.length ? undefined : current.group"
        @choose="chooseMany"
        @clear="(clear(), focusList())"
      />
      <ItemPane
        v-else-if="current.entry"
        :key="current.key"
        :entry="current.entry"
        @choose="choose"
        @acknowledge="acknowledge"
      />
    </div>
    <LoadingState v-else-if="review.loading" />
    <EmptyState v-else-if="review.entries.length" :icon="SearchX" :message="t('noMatch')">
      <UiButton @click="showAll">{{ t('showAll') }}</UiButton>
    </EmptyState>
    <EmptyState
      v-else-if="!review.failures.length"
      :icon="CircleCheck"
      :message="t('empty')"
      :detail="t('emptyDetail')"
    />
  </div>
</template>

<style scoped>
.review {
  display: flex;
  flex-direction: column;
  outline: 0;
}

.search {
  flex: 0 1 240px;
}

select {
  max-width: 180px;
}

.count {
  margin-left: auto;
  white-space: nowrap;
}

.failure {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  padding: var(--space-1) var(--space-3);
  background: var(--danger-surface);
  overflow-wrap: anywhere;
}

.failure span {
  flex: 1;
}

.panes {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / clamp(200px, 28%, 340px) minmax(0, 1fr);
  min-height: 0;
}

.rows {
  padding: var(--space-1);
  border-right: 1px solid var(--border);
}
</style>
