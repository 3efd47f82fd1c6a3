<script setup lang="ts">
import { computed } from 'vue'
import TypeGlyph from '../ui/TypeGlyph.vue'
import { useNavigationStore } from './navigation'
import { useOutlineStore } from './outline'
import RetiredBadge from './RetiredBadge.vue'

/** A note's glyph and title, which open it. An id that names no note is shown as plain text. */
const { id } = defineProps<{ id: string }>()
const outline = useOutlineStore()
const navigation = useNavigationStore()
const entry = computed(() => outline.byId.get(id))
</script>

<template>
  <button
    v-if="entry"
    type="button"
    class="glyph-link"
    :title="entry.title"
    @click.stop="navigation.openNote(entry.path, { aside: $event.ctrlKey || $event.metaKey })"
  >
    <TypeGlyph :type="entry.type" :hollow="entry.maturity === 'incubating'" />
    <span class="truncate">{{ entry.title }}</span>
    <RetiredBadge :path="entry.path" />
  </button>
  <span v-else class="mono muted truncate">{{ id }}</span>
</template>
