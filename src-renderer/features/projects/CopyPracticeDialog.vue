<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Parcel } from '../../../src-main/subjects/editing/copy-practice'
import type { ProjectEntry } from '../../../src-main/studio/contract'
import WriteDialog from '../../app/writes/WriteDialog.vue'
import { useCheckoutsStore } from '../../app/projects/checkouts'
import { t } from './messages'

const { targets } = defineProps<{ noteTitle: string; parcel: Parcel; targets: [ProjectEntry, ...ProjectEntry[]] }>()
const checkouts = useCheckoutsStore()
const chosen = ref(targets[0].id)
const name = computed(() => checkouts.labelOf(targets.find(({ id }) => id === chosen.value) ?? targets[0]))
</script>

<template>
  <WriteDialog
    name="copyPractice"
    :project-id="chosen"
    :input="parcel"
    :title="t('copyTitle', { title: noteTitle })"
    :confirm="t('propose')"
    :done="t('copied', { title: noteTitle, name })"
  >
    <label class="form-row">
      {{ t('copyTarget') }}
      <select v-model="chosen" class="field" data-autofocus>
        <option v-for="target in targets" :key="target.id" :value="target.id">{{ checkouts.labelOf(target) }}</option>
      </select>
    </label>
    <p class="meta">{{ t('copyHint') }}</p>
  </WriteDialog>
</template>
