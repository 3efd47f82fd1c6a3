<script setup lang="ts">
import { computed } from 'vue'
import type { TRIGGER_LISTS } from '../../../src-main/subjects/rules/triggers'
import FormRow from '../inspector/form/FormRow.vue'
import { labelOf } from '../inspector/labels'
import LinesField from './LinesField.vue'
import { t } from './messages'

const { kind } = defineProps<{ kind: (typeof TRIGGER_LISTS)[number]; items: string[] }>()
defineEmits<{ edit: [items: string[]] }>()
const label = computed(() => labelOf(kind === 'paths' ? 'path_prefixes' : kind))
</script>

<template>
  <FormRow :label :hint="t(`hint-${kind}`)">
    <LinesField
      :class="{ mono: kind !== 'requests' && kind !== 'keywords' }"
      :label
      :literal="kind === 'code'"
      :placeholder="t(`hint-${kind}`)"
      :model-value="items"
      @update:model-value="$emit('edit', $event)"
    />
  </FormRow>
</template>
