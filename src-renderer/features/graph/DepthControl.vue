<script setup lang="ts">
import SegmentedControl from '../../ui/SegmentedControl.vue'
import { t } from './messages'

const depth = defineModel<number>({ required: true })
const DEPTHS = [1, 2, 3].map((value) => ({ value, label: String(value) }))
</script>

<template>
  <SegmentedControl v-model="depth" :label="t('depth')" :title="t('depth')" :options="DEPTHS" />
</template>
