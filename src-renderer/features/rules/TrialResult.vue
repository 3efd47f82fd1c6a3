<script setup lang="ts">
import { computed } from 'vue'
import type { Trial } from '../../../src-main/subjects/trial/trial'
import { engineText } from '../../ui/engine-text/engine-text'
import CommitLink from '../timeline/CommitLink.vue'
import { t } from './messages'
import type { Row } from './rows'
import TriedRule from './TriedRule.vue'

const { trial, rows } = defineProps<{ trial: Trial; rows: Row[] }>()
const FATES = ['refuses', 'read-first', 'broken', 'told', 'later', 'at-start', 'loaded', 'on-request'] as const
const byId = computed(() => new Map(rows.map((row) => [row.id, row])))
const groups = computed(() =>
  FATES.map((fate) => ({ fate, rules: trial.rules.filter((rule) => rule.fate === fate) })).filter(
    ({ rules }) => rules.length > 0,
  ),
)
const verdict = computed(() => {
  if (trial.refusal) return t(trial.enforcing ? 'isRefused' : 'isAdvised')
  if (trial.unheard) return t('unheard')
  const n = trial.rules.filter(({ fate }) => ['broken', 'told', 'later'].includes(fate)).length
  return trial.files === 0 ? t('noFiles') : n > 0 ? t('isTold', { n }) : t('isSilent')
})
const messages = computed(() => [
  ...(trial.refusal ? [{ caption: t('refusal'), text: trial.refusal }] : []),
  ...trial.answers.map((text, n) => ({
    caption: t(n > 0 ? 'nextAnswer' : trial.refusal ? 'onceAllowed' : 'answer'),
    text,
  })),
])
</script>

<template>
  <div class="result">
    <div class="why">
      <div class="verdict" role="status">
        <h2 :class="{ refused: trial.refusal }">{{ verdict }}</h2>
        <p class="meta">
          {{
            [trial.files && t('files', { n: trial.files }), trial.tokens && t('about', { n: trial.tokens })]
              .filter(Boolean)
              .join(' · ')
          }}
        </p>
        <CommitLink v-if="trial.commit" :commit="trial.commit.commit" :subject="trial.commit.subject" />
        <p v-for="warning in trial.warnings" :key="warning" class="meta warning">{{ engineText(warning) }}</p>
      </div>
      <section v-for="{ fate, rules } in groups" :key="fate" :aria-label="t(`fate-${fate}`)">
        <h3>
          {{ t(`fate-${fate}`) }} <span class="meta">{{ rules.length }}</span>
        </h3>
        <ul>
          <TriedRule v-for="rule in rules" :key="rule.id" :rule :row="byId.get(rule.id)" />
        </ul>
      </section>
    </div>
    <div v-if="messages.length" class="messages" role="region" tabindex="0" :aria-label="t('exactText')">
      <template v-for="({ caption, text }, n) in messages" :key="n">
        <h3 class="muted">{{ caption }}</h3>
        <pre class="mono" v-text="text" />
      </template>
    </div>
  </div>
</template>

<style scoped>
.result {
  display: flex;
}

.why,
.messages {
  flex: 1;
  min-width: 0;
  padding: var(--space-3);
  overflow: hidden auto;
}

.messages {
  padding-top: 0;
  border-left: 1px solid var(--border);
  background: var(--surface-side);
}

.refused {
  color: var(--danger);
}

.warning {
  color: var(--warning);
}

h3 {
  padding: var(--space-3) 0 var(--space-1);
}

ul {
  margin: 0;
  padding: 0;
  list-style: none;
}

pre {
  margin: 0;
  line-height: 1.6;
  white-space: pre-wrap;
  overflow-wrap: anywhere;
}

@container (width < 700px) {
  .result {
    display: block;
    overflow: hidden auto;
  }

  .messages {
    border-left: 0;
  }
}
</style>
