<script setup lang="ts">
import { computed } from 'vue'
import { useOutlineStore } from '../../app/outline'
import UiButton from '../../ui/UiButton.vue'
import { noteMenu } from './actions'
import NoteMenuButton from './NoteMenuButton.vue'

/** The commonest actions on a note as buttons, and all of them in a menu. */
const { path } = defineProps<{ path: string }>()
const outline = useOutlineStore()
const items = computed(() => {
  const note = outline.byPath.get(path)
  return note ? noteMenu(note, ['restore', 'verify', 'reject', 'archive']) : []
})
</script>

<template>
  <UiButton v-for="{ label, icon, run } in items" :key="label" variant="quiet" :icon @click="run">{{ label }}</UiButton>
  <NoteMenuButton :path />
</template>
