<script setup lang="ts">
import { useNavigationStore } from '../../app/navigation'
import TypeGlyph from '../../ui/TypeGlyph.vue'
import type { Decision } from './filter'

defineProps<{ decision: Decision }>()
const navigation = useNavigationStore()
</script>

<template>
  <button
    type="button"
    class="glyph-link"
    :title="decision.title"
    @click="navigation.openNote(decision.path, { line: decision.line })"
  >
    <TypeGlyph type="decision" />
    <span class="truncate">{{ decision.title }}</span>
  </button>
</template>
