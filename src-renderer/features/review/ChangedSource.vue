<script setup lang="ts">
import { computed } from 'vue'
import DiffView from '../../ui/DiffView.vue'
import CaptionedBlock from './CaptionedBlock.vue'
import CitedCode from './CitedCode.vue'
import type { Entry } from './entries'
import { t } from './messages'

/** What an imported note's passage says now, and the file that holds it. */
const { entry } = defineProps<{ entry: Entry }>()
const facts = computed(() => entry.item.facts ?? {})
</script>

<template>
  <CaptionedBlock v-if="facts.wording && facts.wording !== entry.item.summary">
    <template #caption>{{ t('newWording') }}</template>
    <DiffView :before="entry.item.summary" :after="facts.wording" :label="t('newWording')" compact />
  </CaptionedBlock>
  <CitedCode v-if="facts.file && !facts.missing" :entry :cited="{ path: facts.file }" />
</template>
