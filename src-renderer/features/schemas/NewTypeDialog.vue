<script setup lang="ts">
import { ref } from 'vue'
import WriteDialog from '../../app/writes/WriteDialog.vue'
import FailingNotes from './FailingNotes.vue'
import { t } from './messages'
import { useKey } from './use-key'

const title = ref('')
const type = useKey(title)
const plural = ref('')
const description = ref('')
</script>

<template>
  <WriteDialog
    name="addType"
    :input="type.trim() ? { type, title, plural, description } : undefined"
    :title="t('newType')"
    :confirm="t('addType')"
    :done="t('typeAdded', { name: type })"
  >
    <label class="form-row">{{ t('label') }}<input v-model="title" class="field" data-autofocus /></label>
    <label class="form-row">{{ t('plural') }}<input v-model="plural" class="field" :placeholder="title" /></label>
    <label class="form-row">{{ t('name') }}<input v-model="type" class="field mono" spellcheck="false" /></label>
    <label class="form-row">
      {{ t('description') }}
      <input v-model="description" class="field" :placeholder="t('descriptionHint')" />
    </label>
    <template #notice="{ planned }">
      <p class="meta">{{ t('folder', { folder: `${type.trim()}s/` }) }}</p>
      <FailingNotes v-if="planned.total > 0" :outcome="planned" />
    </template>
  </WriteDialog>
</template>
