<script setup lang="ts">
import { computed, ref } from 'vue'
import WriteDialog from '../../app/writes/WriteDialog.vue'
import { t } from './messages'
import { useTableStore } from './store'

const table = useTableStore()
const title = ref('')
const input = computed(() => (title.value.trim() ? { title: title.value, view: table.view } : undefined))
</script>

<template>
  <WriteDialog
    name="createView"
    :input
    :title="t('saveView')"
    :confirm="t('save')"
    :done="t('viewSaved', { title })"
    @applied="table.showSaved($event.name)"
  >
    <label class="form-row">
      {{ t('viewName') }}
      <input v-model="title" class="field" :placeholder="t('viewNameHint')" />
    </label>
  </WriteDialog>
</template>
