<script setup lang="ts">
import { CircleAlert, Copy, X } from '@lucide/vue'
import type { ProjectEntry } from '../../../src-main/operations/studio/contract'
import { bridge } from '../../app/bridge'
import CommandButton from '../../app/CommandButton.vue'
import { revealEntry } from '../../app/reveal'
import { succeeded } from '../../app/toasts'
import type { MenuItem } from '../../ui/menu'
import UiMenu from '../../ui/UiMenu.vue'
import UiTooltip from '../../ui/UiTooltip.vue'
import { initials } from './initials'
import { t } from './messages'
import { useProjectsStore } from './store'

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

function caption({ name, state }: ProjectEntry): string {
  return state === 'ready' ? name : t(state, { name })
}
</script>

<template>
  <nav class="rail" :aria-label="t('projects')">
    <ul>
      <UiMenu v-for="project in projects.all" :key="project.id" :items="actionsFor(project)" context>
        <li>
          <UiTooltip :text="`${caption(project)}\n${project.root}`" side="right">
            <button
              type="button"
              class="project"
              :aria-label="caption(project)"
              :aria-current="project.id === projects.activeId"
              @click="projects.activate(project.id)"
            >
              {{ initials(project.name) }}
              <CircleAlert v-if="project.state !== 'ready'" class="mark" :class="project.state" />
            </button>
          </UiTooltip>
        </li>
      </UiMenu>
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
  gap: var(--space-2);
  margin: 0;
  padding: 6px 7px var(--space-2);
  overflow: hidden auto;
  list-style: none;
  scrollbar-width: none;
}

.project {
  position: relative;
  width: 32px;
  height: 32px;
  border: 1px solid var(--border);
  border-radius: 8px;
  background: var(--surface);
  color: var(--text-muted);
  font-size: var(--font-meta);
  font-weight: 600;
  text-align: center;
  white-space: nowrap;
  outline-offset: 1px;
}

.project:hover {
  border-color: var(--border-strong);
  color: var(--text);
}

.project[aria-current='true'] {
  border-color: transparent;
  background: var(--accent);
  color: var(--on-accent);
}

.mark {
  position: absolute;
  right: -5px;
  bottom: -5px;
  border-radius: 50%;
  background: var(--surface-side);
  color: var(--warning);
}

.mark.unavailable {
  color: var(--danger);
}

.foot {
  margin-top: auto;
}
</style>
