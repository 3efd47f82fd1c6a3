<script setup lang="ts">
import { computed, defineAsyncComponent, ref } from 'vue'
import NoteLink from '../../app/NoteLink.vue'
import TypeGlyph from '../../ui/TypeGlyph.vue'
import DecisionLink from './DecisionLink.vue'
import type { Decision, Passage } from './filter'

/** Whatever an agent can be told: a note, a decision, or a passage of one of the team's own files. */
const { id, decisions, passages } = defineProps<{ id: string; decisions: Map<string, Decision>; passages: Passage[] }>()
const CodeDialog = defineAsyncComponent(() => import('../code/CodeDialog.vue'))
const decision = computed(() => decisions.get(id))
const passage = computed(() => passages.find((one) => one.id === id))
const open = ref(false)
</script>

<template>
  <DecisionLink v-if="decision" :decision />
  <template v-else-if="passage">
    <button type="button" class="glyph-link" :title="`${passage.path}: ${passage.title}`" @click="open = true">
      <TypeGlyph type="rule" />
      <span class="truncate">{{ passage.title }}</span>
    </button>
    <CodeDialog v-if="open" :path="passage.path" @close="open = false" />
  </template>
  <NoteLink v-else :id />
</template>
