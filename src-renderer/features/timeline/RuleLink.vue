<script setup lang="ts">
import { computed } from 'vue'
import NoteLink from '../../app/NoteLink.vue'
import PassageLink from '../../app/PassageLink.vue'
import DecisionLink from './DecisionLink.vue'
import type { Decision, Passage } from './filter'

/** Whatever an agent can be told: a note, a decision, or a passage of one of the team's own files. */
const { id, decisions, passages } = defineProps<{ id: string; decisions: Map<string, Decision>; passages: Passage[] }>()
const decision = computed(() => decisions.get(id))
const passage = computed(() => passages.find((one) => one.id === id))
</script>

<template>
  <DecisionLink v-if="decision" :decision />
  <PassageLink v-else-if="passage" :path="passage.path" :line="passage.line" :name="passage.title" />
  <NoteLink v-else :id />
</template>
