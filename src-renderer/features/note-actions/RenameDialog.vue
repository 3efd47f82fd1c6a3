<script setup lang="ts">
import { computed, ref } from 'vue'
import type { OutlineEntry } from '../../app/outline'
import WriteDialog from '../../app/writes/WriteDialog.vue'
import { t } from './messages'

const { note } = defineProps<{ note: OutlineEntry }>()
const typed = ref(note.id)
const everywhere = ref(true)
const newId = computed(() => typed.value.trim())
</script>

<template>
  <WriteDialog
    name="rename"
    :input="newId && newId !== note.id ? { id: note.id, newId, everywhere } : undefined"
    :title="t('about', { action: t('rename'), title: note.title })"
    :confirm="t('rename')"
    :done="t('renamed', { id: newId })"
  >
    <label class="form-row">{{ t('newId') }}<input v-model="typed" class="field mono" spellcheck="false" /></label>
    <p class="meta">{{ t('renameHint') }}</p>
    <label class="everywhere"><input v-model="everywhere" type="checkbox" />{{ t('renameEverywhere') }}</label>
  </WriteDialog>
</template>

<style scoped>
.everywhere {
  display: flex;
  align-items: center;
  gap: var(--space-2);
}
</style>
