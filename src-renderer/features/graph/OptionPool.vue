<script setup lang="ts">
import type { ScoredOption } from '../../../src-main/subjects/graph/details'
import TypeGlyph from '../../ui/TypeGlyph.vue'
import { criterionLabel, t } from './messages'

defineProps<{ options: ScoredOption[]; selectedId: string }>()
defineEmits<{ select: [id: string] }>()

const signed = (value: number): string => (value === 0 ? '–' : value > 0 ? `+${value}` : `−${-value}`)
const criteria = ({ breakdown }: ScoredOption): string =>
  Object.entries(breakdown)
    .map(([name, points]) => `${criterionLabel(name)}\u00a0${points}`)
    .join(' · ')
</script>

<template>
  <table :aria-label="t('pool')">
    <thead>
      <tr class="meta">
        <th scope="col">{{ t('pool') }}</th>
        <th v-for="column in ['base', 'project', 'use', 'score'] as const" :key="column" scope="col">
          {{ t(column) }}
        </th>
      </tr>
    </thead>
    <tbody v-for="option in options" :key="option.id" :class="{ muted: !option.inPool }">
      <tr>
        <th scope="row">
          <button type="button" :title="option.title" @click="$emit('select', option.id)">
            <TypeGlyph type="option" :hollow="option.incubating" />
            <span class="truncate" :class="{ strong: option.id === selectedId }">{{ option.title }}</span>
          </button>
        </th>
        <td>{{ option.score.base }}</td>
        <td>{{ signed(option.score.projectAdjustment) }}</td>
        <td>{{ signed(option.score.usageAdjustment) }}</td>
        <td class="strong">{{ option.score.effective }}</td>
      </tr>
      <tr>
        <td colspan="5" class="meta criteria">
          <span v-if="option.recommended" class="best">{{ t('recommended') }}</span>
          <span v-if="!option.inPool" class="strong">{{ t('outsidePool') }}</span>
          <span v-if="option.heldBack" class="strong">{{ t('heldBack') }}</span>
          {{ criteria(option) }}
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
table {
  width: 100%;
  border-collapse: collapse;
  font-variant-numeric: tabular-nums;
}

tbody {
  border-top: 1px solid var(--border);
}

th,
td {
  padding: 2px 0 0 var(--space-2);
  font-weight: 400;
  text-align: end;
  white-space: nowrap;
}

th:first-child {
  width: 100%;
  max-width: 0;
  padding-left: 0;
  text-align: start;
}

button {
  display: flex;
  align-items: center;
  gap: var(--space-1);
  max-width: 100%;
}

button:hover {
  text-decoration: underline;
}

.criteria {
  padding: 0 0 var(--space-1) 20px;
  text-align: start;
  white-space: normal;
}

.strong,
.best {
  font-weight: 600;
}

.criteria span {
  margin-right: var(--space-1);
}

.best {
  color: var(--success);
}
</style>
