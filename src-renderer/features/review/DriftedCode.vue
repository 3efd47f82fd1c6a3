<script setup lang="ts">
import type { DriftDetail } from '../../../src-main/subjects/drift/drift'
import { formatDay } from '../../ui/i18n'
import CodeView from '../../ui/CodeView.vue'
import DiffView from '../../ui/DiffView.vue'
import PathText from '../../ui/PathText.vue'
import UiBadge from '../../ui/UiBadge.vue'
import CaptionedBlock from './CaptionedBlock.vue'
import type { Entry } from './entries'
import { t } from './messages'
import SinceSeen from './SinceSeen.vue'

defineProps<{ entry: Entry; detail: DriftDetail }>()
const TONES = { changed: 'warning', moved: 'accent', missing: 'danger' } as const
</script>

<template>
  <CaptionedBlock>
    <template #caption>
      <UiBadge :tone="TONES[detail.state]">{{ t(detail.state) }}</UiBadge>
      <PathText :path="detail.path" />
      <span v-if="detail.symbol" class="mono truncate symbol">{{ detail.symbol }}</span>
    </template>
    <p v-if="detail.moved_to">
      {{ t(detail.also_changed ? 'movedAndChanged' : 'movedTo', { path: detail.moved_to }) }}
    </p>
    <SinceSeen :entry :name="`${detail.path}#${detail.symbol ?? ''}`" :text="detail.after?.text ?? ''" />
    <DiffView
      v-if="detail.before && (detail.state !== 'moved' || detail.also_changed)"
      :before="detail.before.text"
      :after="detail.after?.text ?? ''"
      :label="detail.symbol ?? detail.path"
      compact
    />
    <template v-else>
      <p v-if="detail.state !== 'moved' || detail.also_changed" class="muted">{{ t('noOldCode') }}</p>
      <CodeView
        v-if="detail.after"
        class="source"
        :text="detail.after.text"
        :path="detail.after.path"
        :first-line="detail.after.line"
        wrap
      />
    </template>
    <p v-if="detail.uncommitted" class="meta">{{ t('uncommitted') }}</p>
    <p v-else-if="detail.commit" class="meta">
      {{ detail.commit.subject }} · {{ detail.commit.author }} · {{ formatDay(detail.commit.date.slice(0, 10)) }} ·
      <span class="mono">{{ detail.commit.commit.slice(0, 7) }}</span>
    </p>
  </CaptionedBlock>
</template>

<style scoped>
.symbol {
  color: var(--text);
}

.source :deep(.cm-editor) {
  max-height: 340px;
}
</style>
