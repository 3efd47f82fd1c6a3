<script setup lang="ts">
import type { DrawnNode } from '../../../src-main/subjects/graph/drawing'
import UiBadge from '../../ui/UiBadge.vue'
import { hasMark, type ProblemCounts } from './filter'
import { t } from './messages'

defineProps<{ node: DrawnNode; problems: ProblemCounts }>()
</script>

<template>
  <UiBadge v-if="node.recommended" tone="success">{{ t('recommended') }}</UiBadge>
  <UiBadge v-if="node.incubating">{{ t('incubating') }}</UiBadge>
  <UiBadge v-if="node.retired">{{ t('retired') }}</UiBadge>
  <UiBadge v-if="node.unoffered">{{ t('unoffered') }}</UiBadge>
  <UiBadge v-if="node.drifted" tone="warning">{{ t('drifted') }}</UiBadge>
  <UiBadge v-if="hasMark(node, 'problems', problems)" tone="danger">
    {{ t('problemCount', { n: problems.get(node.path) ?? 0 }) }}
  </UiBadge>
</template>
