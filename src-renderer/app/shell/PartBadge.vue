<script setup lang="ts">
import { computed } from 'vue'
import UiBadge from '../../ui/UiBadge.vue'
import type { Part } from '../feature'
import { formatNumber } from '../../ui/i18n'

const { part } = defineProps<{ part: Part }>()
const count = computed(() => part.badge?.())
</script>

<template>
  <UiBadge v-if="count">{{ formatNumber(count) }}</UiBadge>
</template>
