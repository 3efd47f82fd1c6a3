<script setup lang="ts">
import { CircleAlert, CircleCheck, Info, X } from '@lucide/vue'
import { ToastAction, ToastClose, ToastDescription, ToastProvider, ToastRoot, ToastViewport } from 'reka-ui'
import { openDialogs } from '../../ui/open-dialogs'
import { t } from '../messages'
import { dismissToast, toasts } from '../toasts'
import type { Toast } from '../toasts'

const ICONS = { info: Info, success: CircleCheck, error: CircleAlert }

function lifetime({ tone, action }: Toast): number {
  if (tone === 'error') return Infinity
  return action ? 10_000 : 5000
}
</script>

<template>
  <ToastProvider :label="t('notifications')" disable-swipe>
    <ToastRoot
      v-for="toast in toasts"
      :key="toast.id"
      class="toast"
      :data-tone="toast.tone"
      :duration="lifetime(toast)"
      @update:open="dismissToast(toast.id)"
    >
      <component :is="ICONS[toast.tone ?? 'info']" />
      <ToastDescription class="toast-message" :title="toast.message">{{ toast.message }}</ToastDescription>
      <ToastAction v-if="toast.action" class="toast-action" :alt-text="toast.action.label" @click="toast.action.run()">
        {{ toast.action.label }}
      </ToastAction>
      <ToastClose class="icon-button" :aria-label="t('dismiss')"><X /></ToastClose>
    </ToastRoot>
    <div class="toast-dock" :class="{ 'below-dialog': openDialogs > 0 }">
      <ToastViewport class="toast-stack" :label="t('notifications')" />
    </div>
  </ToastProvider>
</template>

<style>
/* Part of the status bar, so that a message never lies over a control. */
.toast-dock {
  position: relative;
  z-index: calc(var(--layer-dialog) + 1);
  min-width: 0;
  max-height: 40vh;
  overflow: hidden auto;
}

.toast-dock:has(.toast) {
  flex: 1;
  margin-left: var(--space-2);
}

.toast-dock.below-dialog {
  max-height: 10vh;
}

.toast-stack {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 1px;
  margin: 0;
  padding: 0;
  outline: 0;
}

.toast {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  padding-left: var(--space-3);
  background: var(--surface-selected);
  color: var(--text);
  font-size: var(--font-ui);
  animation: appear var(--transition);
}

.toast[data-state='closed'] {
  animation: none;
}

.toast[data-tone='error'] {
  background: var(--danger-surface);
}

.toast[data-tone='error'] > .lucide {
  color: var(--danger);
}

.toast[data-tone='success'] {
  background: var(--success-surface);
}

.toast[data-tone='success'] > .lucide {
  color: var(--success);
}

.toast-message {
  flex: 1;
  min-width: 0;
  padding: var(--space-1) 0;
  overflow-wrap: anywhere;
  white-space: normal;
}

/* One line: decisions come in runs, and a bar that grew would move the button for the next one. */
.toast[data-tone='success']:has(.toast-action) .toast-message {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.toast-action {
  flex: none;
  align-self: stretch;
  padding: 0 var(--space-1);
  color: var(--accent);
  font-weight: 600;
}
</style>
