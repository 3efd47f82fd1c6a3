<script setup lang="ts">
import { ArrowLeft, ArrowRight, X } from '@lucide/vue'
import { computed, useTemplateRef } from 'vue'
import type { NodeDetails, ScoredOption } from '../../../src-main/subjects/graph/details'
import { connectionsOf, type Drawing, type DrawnNode } from '../../../src-main/subjects/graph/drawing'
import IconButton from '../../ui/IconButton.vue'
import InlineText from '../../ui/InlineText.vue'
import { typeLabel } from '../../ui/node-types'
import PathText from '../../ui/PathText.vue'
import TypeGlyph from '../../ui/TypeGlyph.vue'
import UiBadge from '../../ui/UiBadge.vue'
import type { ProblemCounts } from './filter'
import GoverningRules from './GoverningRules.vue'
import { t } from './messages'
import NodeBadges from './NodeBadges.vue'
import OptionPool from './OptionPool.vue'

/** `tools` stand beside the title, `actions` under the summary. */
const { node, drawing, details } = defineProps<{
  node: DrawnNode
  drawing: Drawing
  details: NodeDetails | undefined
  problems: ProblemCounts
}>()
const emit = defineEmits<{ select: [id: string | undefined] }>()

const MAX_LISTED = 50
const root = useTemplateRef('root')
const connections = computed(() => connectionsOf(drawing, node.id))
/** An option shares its pool with the last one chosen, so the table and its focus stay while the details load. */
const options = computed<ScoredOption[]>(
  (last) => details?.options ?? (last?.some(({ id }) => id === node.id) ? last : []),
)

/** The row goes with the node that it belongs to. */
function follow(id: string): void {
  root.value?.focus()
  emit('select', id)
}
</script>

<template>
  <section ref="root" class="node-card" tabindex="-1" :aria-label="t('selected')">
    <header>
      <TypeGlyph :type="node.type" :hollow="node.incubating" />
      <h2 class="truncate" :title="node.title">{{ node.title }}</h2>
      <slot name="tools" />
      <IconButton :icon="X" :label="t('deselect')" @click="$emit('select', undefined)" />
    </header>
    <div class="body">
      <p class="facts meta">
        {{ typeLabel(node.type) }}
        <span v-if="node.use">· {{ t('useCount', { n: node.use }) }}</span>
        <NodeBadges :node :problems />
      </p>
      <PathText
        v-if="['file', 'passage', 'section'].includes(node.type)"
        :path="[node.path, node.line ?? []].flat().join(':')"
      />
      <slot name="notice" />
      <p v-if="details?.summary" class="summary" :class="{ quoted: node.type === 'passage' }">
        <InlineText :text="details.summary" />
      </p>
      <div v-if="$slots.actions" class="facts"><slot name="actions" /></div>
      <GoverningRules
        v-if="details?.governing && node.type !== 'source'"
        :governing="details.governing"
        @select="follow"
      />
      <OptionPool v-if="options.length" :options :selected-id="node.id" @select="$emit('select', $event)" />
      <details v-if="connections.length">
        <summary class="meta">{{ t('connections', { n: connections.length }) }}</summary>
        <button
          v-for="({ other, outgoing, relation }, index) in connections.slice(0, MAX_LISTED)"
          :key="index"
          type="button"
          class="connection"
          @click="follow(other.id)"
        >
          <component :is="outgoing ? ArrowRight : ArrowLeft" role="img" :aria-label="t(outgoing ? 'to' : 'from')" />
          <TypeGlyph :type="other.type" :hollow="other.incubating" />
          <span class="truncate">{{ other.title }}</span>
          <UiBadge v-if="other.retired">{{ t('retired') }}</UiBadge>
          <span class="meta relation">{{ t(relation) }}</span>
        </button>
        <p v-if="connections.length > MAX_LISTED" class="meta">
          {{ t('omitted', { n: connections.length - MAX_LISTED }) }}
        </p>
      </details>
    </div>
  </section>
</template>

<style scoped>
.node-card {
  display: flex;
  flex-direction: column;
  outline: 0;
}

header,
.facts,
.connection {
  display: flex;
  align-items: center;
  gap: var(--space-1);
}

header {
  padding: var(--space-1) var(--space-1) 0 var(--space-2);
}

h2 {
  flex: 1;
  font-size: var(--font-ui);
}

.body {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-1);
  padding: 0 var(--space-3) var(--space-2);
  overflow-y: auto;
}

.facts {
  flex-wrap: wrap;
}

.summary {
  overflow-wrap: anywhere;
}

.quoted {
  white-space: pre-line;
}

summary {
  cursor: pointer;
}

.connection {
  width: 100%;
  height: 24px;
  border-radius: var(--radius);
}

.connection:hover {
  background: var(--surface-hover);
}

.relation {
  flex: none;
  margin-left: auto;
}
</style>
