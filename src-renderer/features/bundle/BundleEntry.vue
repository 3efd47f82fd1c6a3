<script setup lang="ts">
import { Ban, Pin } from '@lucide/vue'
import { computed } from 'vue'
import type { Included, Omitted } from '../../../src-main/subjects/bundle/pack'
import { formatNumber } from '../../ui/i18n'
import NoteLink from '../../app/NoteLink.vue'
import { useOutlineStore } from '../../app/outline'
import PassageLink from '../../app/PassageLink.vue'
import IconButton from '../../ui/IconButton.vue'
import TypeGlyph from '../../ui/TypeGlyph.vue'
import UiBadge from '../../ui/UiBadge.vue'
import { t } from './messages'
import { useBundleStore } from './store'

/** `largest` is the size that fills the bar. */
const { entry, largest } = defineProps<{ entry: Included | Omitted; largest: number }>()
const store = useBundleStore()
const outline = useOutlineStore()
const reason = computed(() => {
  const { code, detail = '' } = entry
  return t(code === 'budget' ? 'overBudget' : code, { detail: outline.byId.get(detail)?.title ?? detail })
})
// Passages under one heading have one title.
const name = computed(() =>
  entry.passage ? `${entry.passage.path}:${entry.passage.line} ${entry.title}` : entry.title,
)
/** A note's link says by itself that the note is retired. */
const labels = computed(() => entry.labels.filter((label) => label !== 'retired' || !outline.byId.has(entry.id)))
const pinned = computed(() => store.choices.pin.includes(entry.id))
const dropped = computed(() => store.choices.drop.includes(entry.id))
</script>

<template>
  <li class="entry" :data-id="entry.id">
    <div class="name">
      <NoteLink v-if="outline.byId.has(entry.id)" :id="entry.id" />
      <PassageLink v-else-if="entry.passage" :path="entry.passage.path" :line="entry.passage.line" :name />
      <template v-else>
        <TypeGlyph :type="entry.type" />
        <span class="truncate" :title="name">{{ name }}</span>
      </template>
      <UiBadge v-for="label in labels" :key="label" tone="warning">{{ t(`label-${label}`) }}</UiBadge>
      <UiBadge v-if="'form' in entry && entry.form === 'summary'">{{ t('shortened') }}</UiBadge>
    </div>
    <div class="actions" :class="{ marked: pinned || dropped }">
      <IconButton
        :icon="Pin"
        :label="t('pin')"
        :pressed="pinned"
        data-mark="pin"
        @click="store.toggle('pin', entry.id)"
      />
      <IconButton
        :icon="Ban"
        :label="t('drop')"
        :pressed="dropped"
        data-mark="drop"
        @click="store.toggle('drop', entry.id)"
      />
    </div>
    <span class="reason meta">{{ reason }}</span>
    <span v-if="'size' in entry" class="size meta" role="img" :aria-label="t('tokens', { n: entry.size })">
      <span class="track"><span class="bar" :style="{ width: `${(entry.size / largest) * 100}%` }" /></span>
      {{ formatNumber(entry.size) }}
    </span>
  </li>
</template>

<style scoped>
.entry {
  position: relative;
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-content: center;
  column-gap: var(--space-2);
  min-height: var(--row-double);
  padding: var(--space-1) var(--space-3);
  background: var(--surface);
}

.entry:hover,
.entry:focus-within {
  background: var(--surface-hover);
}

.name {
  display: flex;
  grid-column: 1 / -1;
  align-items: center;
  gap: var(--space-1);
}

.actions {
  position: absolute;
  top: 0;
  right: var(--space-2);
  display: flex;
  opacity: 0;
}

.actions > :deep(button) {
  height: 24px;
}

.entry:is(:hover, :focus-within) .actions,
.actions.marked {
  opacity: 1;
}

.entry:is(:hover, :focus-within, :has(.marked)) .name {
  padding-right: 56px;
}

.reason {
  padding-left: 20px;
  overflow-wrap: anywhere;
}

.size {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: var(--space-1);
  align-self: start;
  min-width: 76px;
}

.track {
  width: 48px;
  border-radius: 2px;
  background: var(--border);
}

.bar {
  display: block;
  height: 4px;
  border-radius: 2px;
  background: var(--text-muted);
}
</style>
