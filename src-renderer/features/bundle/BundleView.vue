<script setup lang="ts">
import { Copy, Download, PackageOpen, RotateCcw } from '@lucide/vue'
import { useRafFn } from '@vueuse/core'
import { computed, ref, shallowRef, useTemplateRef, watch } from 'vue'
import { bundleCommand } from '../../../src-main/subjects/bundle/command-line'
import type { ChangeRequest } from '../../../src-main/subjects/rules/change-input'
import { bridge } from '../../app/bridge'
import { formatNumber } from '../../ui/i18n'
import { showToast, succeeded } from '../../app/toasts'
import { useOperation } from '../../app/use-operation'
import EmptyState from '../../ui/EmptyState.vue'
import { engineText } from '../../ui/engine-text/engine-text'
import FailedState from '../../ui/FailedState.vue'
import IconButton from '../../ui/IconButton.vue'
import LoadingState from '../../ui/LoadingState.vue'
import UiButton from '../../ui/UiButton.vue'
import { useProjectsStore } from '../../app/projects/store'
import BundleControls from './BundleControls.vue'
import BundleEntry from './BundleEntry.vue'
import { t } from './messages'
import { useBundleStore } from './store'
import { useMarkFocus } from './use-mark-focus'

/** A large vault's hundreds of rows, mounted at once, would hold up the keyboard. */
const ROWS_PER_FRAME = 20

const store = useBundleStore()
const projects = useProjectsStore()
/** Not stored with the other choices: a diff may be large, and a change is soon out of date. */
const change = shallowRef<ChangeRequest>({})
watch(
  () => projects.activeId,
  () => (change.value = {}),
  { flush: 'sync' },
)
const { data, error, pending, refresh, current } = useOperation('bundle', () => ({
  ...store.choices,
  ...change.value,
  stored: true,
}))
const gone = computed(() => data.value?.gone ?? [])
useMarkFocus(useTemplateRef('root'), data)

const shell = navigator.userAgent.includes('Windows') ? 'powershell' : 'posix'
const command = computed(() => {
  const present = (ids: string[]): string[] => ids.filter((id) => !gone.value.includes(id))
  const marks = { pin: present(store.choices.pin), drop: present(store.choices.drop) }
  return bundleCommand(projects.active?.root ?? '.', { ...store.choices, ...change.value, ...marks }, shell)
})
const hasMarks = computed(() => store.choices.pin.length + store.choices.drop.length > 0)
const largest = computed(() => Math.max(1, ...(data.value?.included ?? []).map(({ size }) => size)))
const isTooSmall = computed(() => data.value?.omitted.some(({ code }) => code === 'budget'))

const rows = ref(ROWS_PER_FRAME)
const longestList = computed(() => Math.max(data.value?.included.length ?? 0, data.value?.omitted.length ?? 0))
const filling = useRafFn(() => (rows.value < longestList.value ? (rows.value += ROWS_PER_FRAME) : filling.pause()))
watch(longestList, filling.resume)

async function copy(text: string): Promise<void> {
  if (succeeded(await bridge.copyText(text))) showToast(t('copied'), { tone: 'success' })
}

/** The text on screen may still be that of the last task. */
async function copyBundle(): Promise<void> {
  const bundle = await current()
  if (bundle?.included.length) await copy(bundle.text)
}

async function save(): Promise<void> {
  const bundle = await current()
  if (!bundle?.included.length) return
  const saved = await bridge.saveFile({ name: `bundle.${bundle.format}`, content: bundle.text })
  if (succeeded(saved) && saved.value) showToast(t('saved', { file: saved.value }), { tone: 'success' })
}
</script>

<template>
  <div ref="root" class="bundle">
    <BundleControls :key="projects.readyId" v-model:change="change" />
    <FailedState v-if="error" class="body" :error :title="t('failed')" @retry="refresh">
      <template v-if="hasMarks" #default>
        <UiButton @click="store.clearMarks">{{ t('clear') }}</UiButton>
      </template>
    </FailedState>
    <LoadingState v-else-if="!data" class="body" />
    <div v-else class="body columns" :aria-busy="pending">
      <div class="entries">
        <p v-if="gone.length" class="meta remark" role="status">{{ t('gone', { ids: gone.join(', ') }) }}</p>
        <p v-for="warning in data.warnings" :key="warning" class="meta remark">{{ engineText(warning) }}</p>
        <section
          v-for="list in ['included', 'omitted'] as const"
          v-show="data[list].length"
          :key="list"
          :aria-label="t(list)"
        >
          <h3>
            {{ t(list) }} <span class="meta">{{ formatNumber(data[list].length) }}</span>
          </h3>
          <ul>
            <BundleEntry v-for="entry in data[list].slice(0, rows)" :key="entry.id" :entry :largest />
          </ul>
        </section>
      </div>
      <div class="result">
        <div class="toolbar">
          <span class="count" role="status">{{ t('used', { used: formatNumber(data.size), n: data.budget }) }}</span>
          <div class="buttons">
            <IconButton v-if="hasMarks" :icon="RotateCcw" :label="t('clear')" @click="store.clearMarks" />
            <template v-if="data.included.length">
              <IconButton :icon="Download" :label="t('save')" @click="save" />
              <UiButton variant="primary" :icon="Copy" @click="copyBundle">{{ t('copy') }}</UiButton>
            </template>
          </div>
        </div>
        <pre
          v-if="data.included.length"
          class="mono"
          role="region"
          tabindex="0"
          :aria-label="t('text')"
          v-text="data.text"
        />
        <EmptyState
          v-else
          class="body"
          :icon="PackageOpen"
          :message="t(isTooSmall ? 'nothingFits' : 'nothingApplies')"
        />
      </div>
    </div>
    <div class="toolbar command">
      <code class="mono muted truncate" :title="command">{{ command }}</code>
      <IconButton :icon="Copy" :label="t('copyCommand')" side="top" @click="copy(command)" />
    </div>
  </div>
</template>

<style scoped>
.bundle,
.result {
  display: flex;
  flex-direction: column;
  min-width: 0;
  min-height: 0;
}

.bundle {
  container-type: inline-size;
}

.body {
  flex: 1;
  min-height: 0;
}

.columns {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(290px, 2fr) minmax(0, 3fr);
}

.entries {
  overflow: hidden auto;
  border-right: 1px solid var(--border);
}

.remark {
  padding: var(--space-2) var(--space-3) 0;
  color: var(--warning);
  overflow-wrap: anywhere;
}

h3 {
  padding: var(--space-3) var(--space-3) var(--space-1);
}

ul {
  margin: 0;
  padding: 0;
  list-style: none;
}

.count,
.command code {
  flex: 1;
  font-variant-numeric: tabular-nums;
}

.result .toolbar {
  flex-wrap: wrap;
  justify-content: flex-end;
  height: auto;
  min-height: var(--toolbar);
  padding-block: 5px;
  row-gap: var(--space-1);
}

.buttons {
  display: flex;
  gap: inherit;
}

.count {
  white-space: nowrap;
}

pre {
  flex: 1;
  margin: 0;
  padding: var(--space-3) var(--space-4);
  overflow: hidden auto;
  line-height: 1.6;
  white-space: pre-wrap;
  overflow-wrap: anywhere;
}

.command {
  border-top: 1px solid var(--border);
  border-bottom: 0;
}

@container (width < 560px) {
  .columns {
    grid-template: minmax(0, 2fr) minmax(0, 3fr) / minmax(0, 1fr);
  }

  .entries {
    border-right: 0;
    border-bottom: 1px solid var(--border);
  }
}
</style>
