<script setup lang="ts">
import { showDialog } from '../../app/dialogs'

const { commit, subject } = defineProps<{ commit: string; subject: string }>()
const open = (): Promise<void> => showDialog(import('./CommitDialog.vue'), { commit, subject })
</script>

<template>
  <button type="button" class="glyph-link" :title="subject" @click="open">
    <span class="mono muted">{{ commit.slice(0, 7) }}</span>
    <span class="truncate">{{ subject }}</span>
  </button>
</template>

<style scoped>
.mono {
  flex: none;
}
</style>
