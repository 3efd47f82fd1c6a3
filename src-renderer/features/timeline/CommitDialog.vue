<script setup lang="ts">
import { computed, ref } from 'vue'
import { formatDay } from '../../ui/i18n'
import { useOperation } from '../../app/use-operation'
import DiffView from '../../ui/DiffView.vue'
import FailedState from '../../ui/FailedState.vue'
import LoadingState from '../../ui/LoadingState.vue'
import PathText from '../../ui/PathText.vue'
import UiDialog from '../../ui/UiDialog.vue'
import VirtualList from '../../ui/VirtualList.vue'
import { t } from './messages'

const { commit } = defineProps<{ commit: string; subject: string }>()
defineEmits<{ close: [] }>()

const path = ref<string>()
const { data, error, refresh } = useOperation('showCommit', () => ({ commit, path: path.value }))
const active = computed({
  get: () => (path.value === undefined ? 0 : (data.value?.files.indexOf(path.value) ?? 0)),
  set: (index) => (path.value = data.value?.files[index]),
})
</script>

<template>
  <UiDialog :open="true" :title="subject || commit" :width="1000" @update:open="$emit('close')">
    <div class="commit">
      <FailedState v-if="error" class="whole" :error @retry="refresh" />
      <LoadingState v-else-if="!data" class="whole" />
      <template v-else>
        <div class="whole about">
          <p class="meta">
            {{ formatDay(data.date) }} · {{ data.author }} · <span class="mono">{{ commit }}</span>
          </p>
          <p v-if="data.body" class="body" tabindex="0">{{ data.body }}</p>
        </div>
        <VirtualList
          v-slot="{ item }"
          v-model:active="active"
          :items="data.files"
          :item-key="String"
          :label="t('files')"
        >
          <PathText :path="item" />
        </VirtualList>
        <div v-if="data.shown" :key="data.shown.path" class="change" tabindex="0">
          <DiffView v-if="data.shown.texts" v-bind="data.shown.texts" :label="data.shown.path" />
          <p v-else class="muted">{{ t('noDiff') }}</p>
        </div>
      </template>
    </div>
  </UiDialog>
</template>

<style scoped>
.commit {
  display: grid;
  grid-template: auto minmax(0, 1fr) / 260px minmax(0, 1fr);
  gap: var(--space-3);
  height: min(520px, 78vh - 80px);
}

.whole {
  grid-column: 1 / -1;
}

.about {
  display: grid;
  gap: var(--space-1);
  overflow-wrap: anywhere;
  user-select: text;
}

.body {
  max-height: 4lh;
  overflow-y: auto;
  white-space: pre-wrap;
}

.change {
  overflow: auto;
}
</style>
