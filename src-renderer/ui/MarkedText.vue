<script setup lang="ts">
import { computed } from 'vue'

/** Text with the words of a query marked. `fromMatch` starts just before the first, for a narrow place. */
const { text, query, fromMatch = false } = defineProps<{ text: string; query: string; fromMatch?: boolean }>()
const LEAD = 12

/** Plain and matching pieces in turn. */
const pieces = computed(() => {
  const words = query.match(/[\p{L}\p{M}\p{N}]+/gu)?.sort((a, b) => b.length - a.length)
  const [lead = '', ...rest] = words ? text.split(new RegExp(`(${words.join('|')})`, 'iu')) : [text]
  const letters = [...lead]
  const shorten = fromMatch && rest.length > 0 && letters.length > LEAD
  return [
    shorten
      ? `…${letters
          .slice(-LEAD)
          .join('')
          .replace(/^\S*\s/, '')}`
      : lead,
    ...rest,
  ]
})
</script>

<template>
  <span>
    <component :is="index % 2 ? 'mark' : 'span'" v-for="(piece, index) in pieces" :key="index">{{ piece }}</component>
  </span>
</template>
