<script setup lang="ts">
import { ChevronDown, CircleAlert, Columns2, X } from '@lucide/vue'
import { useResizeObserver } from '@vueuse/core'
import { computed, ref, useTemplateRef, watch } from 'vue'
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
const overflows = ref(false)

const titleOf = (path: string): string => outline.fileAt(path)?.title ?? stemOf(path)
const everyTab = computed(() =>
  group.paths.map((path): MenuItem => ({
    label: titleOf(path),
    checked: path === group.active,
    run: () => tabs.select(group, path),
  })),
)

function actions(path: string): MenuItem[] {
  return [
    { label: t('split'), icon: Columns2, run: () => navigation.openNote(path, { aside: true }) },
    'separator',
    { label: t('closeTab'), icon: X, run: () => tabs.close(group, path) },
    { label: t('closeOthers'), disabled: group.paths.length < 2, run: () => tabs.closeOthers(group, path) },
  ]
}

function showCurrent(): void {
  if (!strip.value) return
  overflows.value = strip.value.scrollWidth > strip.value.clientWidth
  strip.value.querySelector('.current')?.scrollIntoView({ block: 'nearest', inline: 'nearest' })
}

/** Most mice have no sideways wheel. */
function scrollSideways({ deltaY }: WheelEvent): void {
  strip.value?.scrollBy({ left: deltaY })
}

watch([() => group.active, () => group.paths.map(titleOf).join()], showCurrent, { flush: 'post' })
useResizeObserver(strip, showCurrent)
</script>

<template>
  <div class="tab-bar">
    <div ref="strip" class="tab-strip" role="group" :aria-label="t('tabs')" @wheel.passive="scrollSideways">
      <UiMenu v-for="path in group.paths" :key="path" context :items="actions(path)">
        <div
          class="note-tab"
          :class="{ current: path === group.active, focused: group === tabs.focused }"
          @auxclick.middle="tabs.close(group, path)"
        >
          <button
            type="button"
            class="name"
            :title="`${titleOf(path)}\n${path}`"
            :aria-current="path === group.active"
            @click="tabs.select(group, path)"
          >
            <CircleAlert v-if="documents.find(path)?.stuck" class="stuck" role="img" :aria-label="t('unsaved')" />
            <TypeGlyph
              v-else
              :type="outline.fileAt(path)?.type"
              :hollow="outline.byPath.get(path)?.maturity === 'incubating'"
            />
            <span class="truncate">{{ titleOf(path) }}</span>
          </button>
          <button type="button" class="close" :aria-label="t('closeTab')" @click="tabs.close(group, path)">
            <X />
          </button>
        </div>
      </UiMenu>
    </div>
    <UiMenu v-if="overflows" :items="everyTab">
      <button type="button" class="icon-button" :aria-label="t('allTabs')" :title="t('allTabs')">
        <ChevronDown />
      </button>
    </UiMenu>
  </div>
</template>

<style scoped>
.tab-bar {
  display: flex;
  flex: none;
  align-items: center;
  background: var(--surface-side);
  box-shadow: inset 0 -1px var(--border);
}

.tab-strip {
  display: flex;
  flex: 1;
  min-width: 0;
  height: 34px;
  overflow-x: auto;
  scrollbar-width: none;
}

.note-tab {
  position: relative;
  display: flex;
  flex: 0 1 auto;
  align-items: center;
  /* Any narrower, and titles stop differing. The strip scrolls instead. */
  min-width: min(170px, 100%);
  max-width: min(300px, 100%);
  padding-right: var(--space-1);
  border-right: 1px solid var(--border);
  color: var(--text-muted);
}

.note-tab:hover,
.note-tab.current {
  color: var(--text);
}

.note-tab.current {
  flex: none;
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

.note-tab:not(.current) .close {
  position: absolute;
  right: var(--space-1);
  background: var(--surface-side);
}

.note-tab .close:is(:hover, :focus-visible) {
  background: var(--surface-hover);
}

.note-tab:is(:hover, :focus-within, .current) .close {
  opacity: 1;
}
</style>
