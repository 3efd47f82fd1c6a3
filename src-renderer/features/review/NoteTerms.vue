<script setup lang="ts">
import { computed } from 'vue'
import type { GraphNode } from '../../../src-main/notes/vault/graph-data'
import { labelOf } from '../inspector/labels'
import CheckReach from './CheckReach.vue'
import { t } from './messages'
import TriggerReach from './TriggerReach.vue'

/** All that a note puts in force beside its words: how firmly, when, and what it forbids. */
const { node } = defineProps<{ projectId: string; node: GraphNode }>()

const LISTS = ['applies_to', 'rules', 'contexts', 'constraints', 'keywords', 'requests', 'supersedes'] as const
const CONDITIONS = ['applies_when', 'does_not_apply_when'] as const

const terms = computed(() => {
  const all: [label: string, values: string[] | undefined][] = [
    [labelOf('priority'), node.type === 'rule' ? [labelOf(node.priority)] : []],
    [labelOf('base_score'), node.type === 'option' ? [String(node.base_score)] : []],
    ...CONDITIONS.flatMap((field) =>
      Object.entries(node[field]).map(([key, values]): [string, string[] | undefined] => [
        `${labelOf(field)} · ${labelOf(key)}`,
        values,
      ]),
    ),
    ...LISTS.map((field): [string, string[]] => [labelOf(field), node[field]]),
  ]
  return all.filter(([, values]) => values?.length)
})
</script>

<template>
  <div v-if="terms.length || node.always" class="terms" role="group" :aria-label="t('terms')">
    <p v-if="node.recommended" class="strong">{{ t('chosen') }}</p>
    <p v-if="node.always" class="strong">{{ labelOf('always') }}</p>
    <p v-for="[label, values] in terms" :key="label">
      <span class="muted">{{ label }}: </span>{{ values?.join(', ') }}
    </p>
    <TriggerReach
      :project-id
      :paths="node.applies_when.path_prefixes"
      :except="node.does_not_apply_when.path_prefixes"
      :code="node.applies_when.code ?? []"
    />
    <CheckReach v-if="node.checks.length" :project-id :checks="node.checks" />
  </div>
</template>

<style scoped>
.terms {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-1);
  padding: var(--space-2) var(--space-3);
  border-radius: var(--radius);
  background: var(--surface-side);
}

.strong {
  font-weight: 600;
}
</style>
