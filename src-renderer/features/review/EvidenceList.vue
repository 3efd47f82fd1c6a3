<script setup lang="ts">
import { computed, ref } from 'vue'
import { asRecord, normaliseEvidence } from '../../../src-main/notes/evidence/evidence'
import UiButton from '../../ui/UiButton.vue'
import CitedCode from './CitedCode.vue'
import type { Entry } from './entries'
import { t } from './messages'

/** The code that an entry's note cites, and that its options cite. */
const { entry } = defineProps<{ entry: Entry }>()

const AT_FIRST = 8
const limit = ref(AT_FIRST)
const evidence = computed(() => {
  const { item } = entry
  return normaliseEvidence([item, ...(item.options ?? [])].flatMap((note) => note.evidence)).map(asRecord)
})
</script>

<template>
  <CitedCode v-for="cited in evidence.slice(0, limit)" :key="`${cited.path}#${cited.symbol ?? ''}`" :entry :cited />
  <UiButton v-if="evidence.length > limit" variant="quiet" @click="limit = Infinity">
    {{ t('more', { n: evidence.length - limit }) }}
  </UiButton>
</template>
