<script setup lang="ts">
import { computed, reactive, watch } from 'vue'
import { diffLines, foldUnchanged } from './diff-rows'
import { t } from './messages'

/** Two versions of a text, line under line. It grows with its content: the parent scrolls. `compact` has no line numbers. */
const { before, after } = defineProps<{ before: string; after: string; label: string; compact?: boolean }>()
const SIGNS = { same: '', added: '+', removed: '−' }
const TAGS = { same: 'span', added: 'ins', removed: 'del' }
const opened = reactive(new Set<number>())
const lines = computed(() => diffLines(before, after))
const rows = computed(() => foldUnchanged(lines.value, opened))
watch(lines, () => opened.clear())
</script>

<template>
  <p v-if="lines.every(({ kind }) => kind === 'same')" class="muted">{{ t('noChange') }}</p>
  <div v-else class="diff mono" :class="{ compact }" role="group" :aria-label="label">
    <template v-for="(row, index) in rows" :key="index">
      <button v-if="row.kind === 'gap'" type="button" class="gap meta" @click="opened.add(row.start)">
        {{ t('unchanged', { n: row.count }) }}
      </button>
      <div v-else class="line" :class="row.kind">
        <span v-if="!compact" class="gutter">{{ row.before }}</span>
        <span v-if="!compact" class="gutter">{{ row.after }}</span>
        <span class="gutter">{{ SIGNS[row.kind] }}</span>
        <component :is="TAGS[row.kind]" class="text">
          <span v-for="({ text, changed }, piece) in row.pieces" :key="piece" :class="{ changed }">{{ text }}</span>
        </component>
      </div>
    </template>
  </div>
</template>

<style scoped>
.diff {
  overflow: hidden;
  border: 1px solid var(--border);
  border-radius: var(--radius);
  background: var(--surface);
  line-height: 20px;
}

.line {
  display: grid;
  grid-template-columns: 36px 36px 16px minmax(0, 1fr);
  gap: var(--space-1);
}

.compact .line {
  grid-template-columns: 16px minmax(0, 1fr);
}

.added {
  --mark: var(--success);
  background: var(--success-surface);
}

.removed {
  --mark: var(--danger);
  background: var(--danger-surface);
}

.gutter {
  color: var(--mark, var(--text-muted));
  text-align: end;
  user-select: none;
}

.text {
  padding: 0 var(--space-1);
  text-decoration: none;
  white-space: pre-wrap;
  overflow-wrap: anywhere;
}

.changed {
  border-radius: 2px;
  background: color-mix(in srgb, var(--mark) 25%, transparent);
}

.gap {
  width: 100%;
  padding: 2px var(--space-3);
  background: var(--surface-side);
  font-family: var(--font);
  text-align: center;
}

.gap:hover {
  background: var(--surface-hover);
}
</style>
