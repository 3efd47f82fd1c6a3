<script setup lang="ts">
import { Copy, GitBranch, X } from '@lucide/vue'
import type { ProjectEntry } from '../../../src-main/studio/contract'
import { bridge } from '../bridge'
import CommandButton from '../CommandButton.vue'
import { revealEntry } from '../reveal'
import { succeeded } from '../toasts'
import type { MenuItem } from '../../ui/menu'
import UiMenu from '../../ui/UiMenu.vue'
import { useCheckoutsStore } from './checkouts'
import { initials } from './initials'
import { t } from './messages'
import ProjectButton from './ProjectButton.vue'
import { useProjectsStore } from './store'

const checkouts = useCheckoutsStore()
const projects = useProjectsStore()

function actionsFor(project: ProjectEntry): MenuItem[] {
  const { id, root, state } = project
  const closing: MenuItem[] = ['separator', { label: t('close'), icon: X, run: () => projects.close(id) }]
  return [
    ...revealEntry({ projectId: id, path: '.' }, { label: t('reveal'), disabled: state === 'unavailable' }),
    { label: t('copyPath'), icon: Copy, run: () => bridge.copyText(root).then(succeeded) },
    ...(projects.canClose(project) ? closing : []),
  ]
}
</script>

<template>
  <nav class="rail" :aria-label="t('projects')">
    <ul>
      <li v-for="{ key, repository, projects: members } in checkouts.groups" :key>
        <div :class="{ worktrees: repository }" :role="repository && 'group'" :aria-label="repository">
          <span v-if="repository" class="repository" :title="repository" aria-hidden="true"
            ><GitBranch />{{ initials(repository) }}</span
          >
          <UiMenu v-for="project in members" :key="project.id" :items="actionsFor(project)" context>
            <div><ProjectButton :project /></div>
          </UiMenu>
        </div>
      </li>
    </ul>
    <CommandButton id="project.open" side="right" />
    <div class="foot"><slot /></div>
  </nav>
</template>

<style scoped>
.rail {
  display: flex;
  flex: 0 0 48px;
  flex-direction: column;
  align-items: center;
  padding-bottom: var(--space-2);
  border-right: 1px solid var(--border);
  background: var(--surface-side);
}

ul {
  display: grid;
  gap: var(--space-3);
  margin: 0;
  padding: 6px 7px var(--space-2);
  overflow: hidden auto;
  list-style: none;
  scrollbar-width: none;
}

.worktrees {
  display: grid;
  justify-items: center;
  gap: var(--space-3);
  margin: 0 -5px;
  padding: 2px 5px 6px;
  border-radius: var(--radius-dialog);
  background: var(--surface-hover);
  box-shadow: inset 0 0 0 1px var(--border-strong);
}

.repository {
  display: flex;
  align-items: center;
  margin-bottom: -2px;
  color: var(--text-muted);
  font-size: 10px;
  font-weight: 600;
  white-space: nowrap;
}

.repository svg {
  width: 11px;
  height: 11px;
}

.foot {
  margin-top: auto;
}
</style>
