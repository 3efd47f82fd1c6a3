<script setup lang="ts">
import { CircleAlert, Columns2, X } from '@lucide/vue'
import { useTemplateRef, watch } from 'vue'
import { stemOf } from '../../../src-main/notes/layout'
import { useNavigationStore } from '../../app/navigation'
import { useOutlineStore } from '../../app/outline'
import type { MenuItem } from '../../ui/menu'
import TypeGlyph from '../../ui/TypeGlyph.vue'
import UiMenu from '../../ui/UiMenu.vue'
import { useDocumentsStore } from '../../app/documents/store'
import { t } from './messages'
import { useTabsStore, type TabGroup } from '../../app/documents/tabs'

const { group } = defineProps<{ group: TabGroup }>()
const tabs = useTabsStore()
const outline = useOutlineStore()
const documents = useDocumentsStore()
const navigation = useNavigationStore()
const strip = useTemplateRef('strip')

function actions(path: string): MenuItem[] {
  return [
    { label: t('split'), icon: Columns2, run: () => navigation.openNote(path, { aside: true }) },
    'separator',
    { label: t('closeTab'), icon: X, run: () => tabs.close(group, path) },
    { label: t('closeOthers'), disabled: group.paths.length < 2, run: () => tabs.closeOthers(group, path) },
  ]
}

watch(
  [strip, () => group.active],
  () => strip.value?.querySelector('.current')?.scrollIntoView({ block: 'nearest', inline: 'nearest' }),
  { flush: 'post' },
)
</script>

<template>
  <div ref="strip" class="tab-strip" role="group" :aria-label="t('tabs')">
    <UiMenu v-for="path in group.paths" :key="path" context :items="actions(path)">
      <div
        class="note-tab"
        :class="{ current: path === group.active, focused: group === tabs.focused }"
        @auxclick.middle="tabs.close(group, path)"
      >
        <button
          type="button"
          class="name"
          :title="path"
          :aria-current="path === group.active"
          @click="tabs.select(group, path)"
        >
          <CircleAlert v-if="documents.find(path)?.stuck" class="stuck" role="img" :aria-label="t('unsaved')" />
          <TypeGlyph
            v-else
            :type="outline.fileAt(path)?.type"
            :hollow="outline.byPath.get(path)?.maturity === 'incubating'"
          />
          <span class="truncate">{{ outline.fileAt(path)?.title ?? stemOf(path) }}</span>
        </button>
        <button type="button" class="close" :aria-label="t('closeTab')" @click="tabs.close(group, path)"><X /></button>
      </div>
    </UiMenu>
  </div>
</template>

<style scoped>
.tab-strip {
  display: flex;
  flex: none;
  height: 34px;
  overflow-x: auto;
  background: var(--surface-side);
  box-shadow: inset 0 -1px var(--border);
  scrollbar-width: none;
}

.note-tab {
  display: flex;
  flex: 0 1 auto;
  align-items: center;
  min-width: 112px;
  max-width: 300px;
  padding-right: var(--space-1);
  border-right: 1px solid var(--border);
  color: var(--text-muted);
}

.note-tab:hover,
.note-tab.current {
  color: var(--text);
}

.note-tab.current {
  background: var(--surface);
}

.note-tab.current.focused {
  box-shadow: inset 0 2px var(--accent);
}

.name {
  display: flex;
  flex: 1;
  align-items: center;
  align-self: stretch;
  gap: 6px;
  min-width: 0;
  padding: 0 var(--space-1) 0 10px;
}

.stuck {
  color: var(--warning);
}

.close {
  display: flex;
  padding: var(--space-1);
  border-radius: var(--radius);
  color: var(--text-muted);
  opacity: 0;
}

.close:hover {
  background: var(--surface-hover);
}

.note-tab:is(:hover, :focus-within, .current) .close {
  opacity: 1;
}
</style>
