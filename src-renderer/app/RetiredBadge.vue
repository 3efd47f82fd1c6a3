<script setup lang="ts">
import { computed } from 'vue'
import { isInUse } from '../../src-main/subjects/review/fitting-verdicts'
import UiBadge from '../ui/UiBadge.vue'
import { t } from './messages'
import { useOutlineStore } from './outline'

/** Marks a note of the active project that is rejected, archived or superseded, and is otherwise nothing. */
const { path } = defineProps<{ path: string }>()
const outline = useOutlineStore()
const entry = computed(() => outline.byPath.get(path))
</script>

<template>
  <UiBadge v-if="entry && !isInUse(entry)">{{ t('retired') }}</UiBadge>
</template>
