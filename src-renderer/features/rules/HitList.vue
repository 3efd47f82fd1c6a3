<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Hits } from '../../../src-main/subjects/report/rule-hits'
import { formatDay, formatNumber } from '../../ui/i18n'
import PathText from '../../ui/PathText.vue'
import CommitLink from '../timeline/CommitLink.vue'
import { t } from './messages'

/** The commits and lines that triggers, or with `broken` a check, would hit. The slot follows the count. */
const { hits, marked = [], broken = false } = defineProps<{ hits: Hits; marked?: string[]; broken?: boolean }>()
const FEW = 3
const expanded = ref(false)
const listed = computed(() => (expanded.value ? hits.listed : hits.listed.slice(0, FEW)))

function piecesOf(text: string): [before: string, literal: string, after: string] {
  const literal = marked.find((one) => text.includes(one)) ?? ''
  const at = text.indexOf(literal)
  return [text.slice(0, at), literal, text.slice(at + literal.length)]
}
</script>

<template>
  <div class="hits">
    <p class="count" role="status">
      {{
        t(broken ? 'brokenBy' : `hits-${hits.basis}`, {
          fired: formatNumber(hits.fired),
          tried: formatNumber(hits.tried),
        })
      }}
    </p>
    <slot />
    <div v-for="({ commit, lines, total }, n) in listed" :key="n" class="hit">
      <p v-if="commit" class="commit">
        <CommitLink :commit="commit.commit" :subject="commit.subject" />
        <span class="meta">{{ formatDay(commit.date) }}</span>
      </p>
      <template v-for="({ path, text }, index) in lines" :key="index">
        <PathText v-if="path !== lines[index - 1]?.path" class="meta" :path />
        <p v-if="text" class="mono truncate line" :title="text">
          <component :is="part === 1 ? 'mark' : 'span'" v-for="(piece, part) in piecesOf(text)" :key="part">{{
            piece
          }}</component>
        </p>
      </template>
      <p v-if="total > lines.length" class="meta">{{ t('moreLines', { n: total - lines.length }) }}</p>
    </div>
    <button v-if="hits.listed.length > FEW" type="button" class="fix-button" @click="expanded = !expanded">
      {{ expanded ? t('showFewer') : t('showMore', { n: hits.listed.length }) }}
    </button>
  </div>
</template>

<style scoped>
.hits,
.hit {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
}

.hits {
  gap: var(--space-1);
  margin-block: var(--space-1);
  padding: var(--space-2) var(--space-3);
  border-radius: var(--radius);
  background: var(--surface-side);
}

.count {
  font-weight: 600;
}

.hit {
  padding-top: var(--space-1);
  border-top: 1px solid var(--border);
}

.commit {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
  gap: var(--space-2);
  white-space: nowrap;
}

.line {
  padding-left: var(--space-3);
}

.fix-button {
  justify-self: start;
}
</style>
