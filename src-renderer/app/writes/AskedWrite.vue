<script setup lang="ts">
import { defineAsyncComponent, h } from 'vue'
import type { VNode } from 'vue'
import { askedWrite } from './write'

const WriteDialog = defineAsyncComponent(() => import('./WriteDialog.vue'))

/** The dialog that `previewWrite` asked for, if any. */
function Asked(): VNode | undefined {
  if (!askedWrite.value) return undefined
  const { settle, ...write } = askedWrite.value
  return h(WriteDialog, { ...write, key: write.title, onApplied: settle, onClose: settle })
}
</script>

<template>
  <Asked />
</template>
