<script setup lang="ts">
import { ConfigProvider, TooltipProvider } from 'reka-ui'
import { computed, ref, watchEffect } from 'vue'
import { useCheckoutsStore } from '../projects/checkouts'
import FolderDropZone from '../projects/FolderDropZone.vue'
import ProjectGate from '../projects/ProjectGate.vue'
import ProjectRail from '../projects/ProjectRail.vue'
import { useProjectsStore } from '../projects/store'
import { engineText } from '../../ui/engine-text/engine-text'
import { cspNonce } from '../../ui/csp-nonce'
import { onStudioEvent } from '../bridge'
import { ShownDialog } from '../dialogs'
import { useLayoutStore } from '../layout'
import { t } from '../messages'
import { useNavigationStore } from '../navigation'
import type { PaletteMode } from '../palette/choices'
// Not lazy: keys typed while it loaded would land in the open note.
import CommandPalette from '../palette/CommandPalette.vue'
import { showToast } from '../toasts'
import AppearanceMenu from './AppearanceMenu.vue'
import BottomPane from './BottomPane.vue'
import { useCommandSources } from './command-sources'
import InspectorPane from './InspectorPane.vue'
import { usePaneFocus } from './pane-focus'
import { features, Sidebar, views } from './parts'
import ResizablePane from './ResizablePane.vue'
import { useShellCommands } from './shell-commands'
import StatusBar from './StatusBar.vue'
import ToastStack from './ToastStack.vue'
import ViewTabs from './ViewTabs.vue'

const projects = useProjectsStore()
const checkouts = useCheckoutsStore()
const navigation = useNavigationStore()
const layout = useLayoutStore()
const palette = ref<PaletteMode>()
const view = computed(() => views.find(({ id }) => id === navigation.view))
// By view and not by selection: a pane that opened on a click would move what was clicked.
const inspectable = computed(() => navigation.view === 'graph' || (navigation.view === 'editor' && !!navigation.note))

useShellCommands(palette)
usePaneFocus()
for (const feature of features) feature.setup?.()
useCommandSources(palette)
onStudioEvent('notice', ({ message }) => showToast(engineText(message)))
watchEffect(
  () =>
    (document.title = [projects.active && checkouts.labelOf(projects.active), 'PK Studio'].filter(Boolean).join(' – ')),
)
</script>

<template>
  <ConfigProvider :nonce="cspNonce">
    <TooltipProvider :delay-duration="500" disable-hoverable-content ignore-non-keyboard-focus>
      <div class="shell">
        <ProjectRail data-pane><AppearanceMenu /></ProjectRail>
        <ResizablePane
          v-if="projects.readyId && layout.sidebar.open"
          v-model="layout.sidebar.size"
          edge="right"
          :label="t('sidebar')"
        >
          <Sidebar />
        </ResizablePane>
        <div class="column">
          <template v-if="projects.readyId">
            <ViewTabs data-pane :inspectable />
            <div class="row">
              <div class="column">
                <main class="column view" data-pane :data-view="view?.id">
                  <KeepAlive><component :is="view.component" v-if="view" :key="view.id" /></KeepAlive>
                </main>
                <BottomPane v-if="layout.bottom.open" />
              </div>
              <InspectorPane v-if="inspectable && layout.inspector.open" />
            </div>
          </template>
          <ProjectGate v-else-if="projects.loaded" data-pane />
          <StatusBar><ToastStack /></StatusBar>
        </div>
      </div>
      <CommandPalette v-if="palette" v-model="palette" />
      <ShownDialog />
      <FolderDropZone />
    </TooltipProvider>
  </ConfigProvider>
</template>

<style scoped>
.shell {
  display: flex;
  height: 100%;
  background: var(--surface);
}

.row,
.column {
  display: flex;
  flex: 1;
  min-width: 0;
  min-height: 0;
}

.column {
  flex-direction: column;
}

.view {
  position: relative;
  overflow: hidden;
}

.view > :deep(*) {
  flex: 1;
  min-height: 0;
}
</style>
