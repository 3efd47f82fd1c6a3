<script setup lang="ts">
import { computed } from 'vue'
import type { TriedRule } from '../../../src-main/subjects/trial/trial'
import { useNavigationStore } from '../../app/navigation'
import NoteLink from '../../app/NoteLink.vue'
import { useOutlineStore } from '../../app/outline'
import InlineText from '../../ui/InlineText.vue'
import PathText from '../../ui/PathText.vue'
import TypeGlyph from '../../ui/TypeGlyph.vue'
import { t } from './messages'
import type { Row } from './rows'

/** Without a `row` it is a note that is no rule, or a decision. */
const { rule } = defineProps<{ rule: TriedRule; row: Row | undefined }>()
const navigation = useNavigationStore()
const outline = useOutlineStore()
const KINDS = ['code', 'command', 'path', 'file', 'option', 'governs'] as const

const why = computed(() => {
  const parts = rule.reasons.map((reason) => ({
    kind: KINDS.find((kind) => reason.startsWith(`${kind}:`)) ?? ('prompt' as const),
    value: reason.slice(reason.indexOf(':') + 1),
  }))
  return [...Map.groupBy(parts, ({ kind }) => kind)].map(([kind, own]) => ({
    label: t(`why-${kind}`),
    values: [...new Set(own.map(({ value }) => outline.byId.get(value)?.title ?? value))].join(', '),
  }))
})
</script>

<template>
  <li>
    <button
      v-if="row"
      type="button"
      class="glyph-link"
      :title="`${row.place}: ${row.title}`"
      @click="navigation.openRule(rule.id)"
    >
      <TypeGlyph :type="row.type ?? 'passage'" />
      <InlineText class="truncate" :text="row.title" />
    </button>
    <NoteLink v-else-if="outline.byId.has(rule.id)" :id="rule.id" />
    <span v-else class="glyph-link"><TypeGlyph type="decision" />{{ rule.id }}</span>
    <p v-for="{ label, values } in why" :key="label" class="meta truncate" :title="values">
      {{ label }} <span class="mono">{{ values }}</span>
    </p>
    <p v-for="({ path, line, text }, n) in rule.breaches" :key="n" class="breach">
      <PathText class="meta" :path="line ? `${path}:${line}` : path" />
      <span class="mono truncate" :title="text">{{ text }}</span>
    </p>
  </li>
</template>

<style scoped>
li,
.breach {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
}

li {
  padding-block: var(--space-1);
}

p {
  padding-left: 20px;
}
</style>
