<script setup lang="ts">
import type { SessionState } from '../../../src-main/subjects/sessions/live/session-file'
import UiBadge from '../../ui/UiBadge.vue'
import { t } from './messages'

defineProps<{ state: SessionState }>()
const TONES = { live: 'success', open: 'accent', abandoned: 'warning', unclosed: 'neutral' } as const
</script>

<template>
  <UiBadge :tone="TONES[state]">{{ t(state) }}</UiBadge>
</template>
