<script setup lang="ts">
import { writeBlock } from '../../../src-main/notes/front-matter/serialize'
import type { Data } from '../../../src-main/notes/front-matter/tree'
import type { FieldChange } from '../../../src-main/notes/proposal'
import DiffView from '../../ui/DiffView.vue'
import CaptionedBlock from './CaptionedBlock.vue'
import { t } from './messages'
import { fieldLabel } from './wording'

defineProps<{ changes: FieldChange[] }>()

function textOf(value: Data): string {
  if (value === null) return ''
  return typeof value === 'object' ? writeBlock(value).join('\n') : String(value)
}
</script>

<template>
  <div class="changes">
    <CaptionedBlock v-for="{ field, before, after } in changes" :key="field">
      <template #caption>{{ fieldLabel(field) }}</template>
      <DiffView :before="textOf(before)" :after="textOf(after)" :label="fieldLabel(field)" compact />
    </CaptionedBlock>
    <p v-if="!changes.length" class="muted">{{ t('alreadySo') }}</p>
  </div>
</template>

<style scoped>
.changes {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-2);
}
</style>
