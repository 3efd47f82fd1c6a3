<script setup lang="ts">
import { computed } from 'vue'
import { localDay } from '../../../src-main/base/text/dates'
import { currentLanguage } from '../../ui/i18n'
import type { Session } from './filter'

const { session } = defineProps<{ session: Session }>()

const span = computed(() => {
  const times = [session.started, session.ended].flatMap((time) => (time ? new Date(time) : []))
  const [from, to = from] = times
  if (!from || !to) return undefined
  // The heading gives the day, unless the session ran over midnight or was recorded in another time zone.
  const day = times.every((time) => localDay(time) === session.date)
    ? {}
    : ({ month: 'short', day: 'numeric' } as const)
  const format = new Intl.DateTimeFormat(currentLanguage(), { ...day, hour: 'numeric', minute: '2-digit' })
  return { at: from.toISOString(), text: [...new Set([format.format(from), format.format(to)])].join(' – ') }
})
</script>

<template>
  <time v-if="span" class="meta" :datetime="span.at">{{ span.text }}</time>
</template>

<style scoped>
time {
  font-variant-numeric: tabular-nums;
}
</style>
