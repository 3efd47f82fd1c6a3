<script setup lang="ts">
import TypeGlyph from '../ui/TypeGlyph.vue'
import { useNavigationStore } from './navigation'

/** A passage's glyph and name, which open its source at its line. */
const { path, line } = defineProps<{ path: string; line: number; name: string }>()
const navigation = useNavigationStore()
</script>

<template>
  <button
    type="button"
    class="glyph-link"
    :title="`${path}:${line}\n${name}`"
    @click.stop="navigation.openNote(path, { line, aside: $event.ctrlKey || $event.metaKey })"
  >
    <TypeGlyph type="rule" />
    <span class="truncate">{{ name }}</span>
  </button>
</template>
