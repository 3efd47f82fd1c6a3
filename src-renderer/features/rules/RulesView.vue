<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { useNavigationStore } from '../../app/navigation'
import { useProjectsStore } from '../../app/projects/store'
import { useOperation } from '../../app/use-operation'
import FailedState from '../../ui/FailedState.vue'
import { formatNumber } from '../../ui/i18n'
import LoadingState from '../../ui/LoadingState.vue'
import SegmentedControl from '../../ui/SegmentedControl.vue'
import { t } from './messages'
import { rowsOf } from './rows'
import RuleBrowser from './RuleBrowser.vue'
import TrialPane from './TrialPane.vue'

const navigation = useNavigationStore()
const projects = useProjectsStore()
const list = useOperation('ruleList', () => ({}))
const reach = useOperation('ruleReach', () => list.last.value && {})
const rows = computed(() => (list.data.value ? rowsOf(list.data.value, reach.data.value) : []))

const page = ref<'list' | 'trial'>('list')
const pages = computed(() => (['list', 'trial'] as const).map((value) => ({ value, label: t(value) })))
watch(
  () => navigation.rule,
  (asked) => asked && (page.value = 'list'),
)

async function reload(): Promise<void> {
  list.refresh()
  await list.current()
}
</script>

<template>
  <div class="rules">
    <div class="toolbar">
      <SegmentedControl v-model="page" :label="t('page')" :options="pages" />
      <span v-if="list.data.value" class="meta truncate totals">
        {{
          list.data.value.sessions
            ? t('recorded', { n: list.data.value.sessions, tokens: formatNumber(list.data.value.tokens) })
            : t('nothingRecorded')
        }}
      </span>
    </div>
    <FailedState v-if="list.error.value" class="body" :error="list.error.value" @retry="list.refresh" />
    <LoadingState v-else-if="!list.data.value" class="body" />
    <KeepAlive v-else :key="projects.readyId">
      <RuleBrowser
        v-if="page === 'list'"
        class="body"
        :rows
        :basis="reach.data.value?.basis"
        :failure="reach.error.value"
        :warnings="list.data.value.warnings"
        :recorded="list.data.value.sessions > 0"
        :reload
      />
      <TrialPane v-else class="body" :rows />
    </KeepAlive>
  </div>
</template>

<style scoped>
.rules {
  display: flex;
  flex-direction: column;
  min-width: 0;
  min-height: 0;
  container-type: inline-size;
}

.totals {
  margin-left: auto;
}

.body {
  flex: 1;
  min-height: 0;
}
</style>
