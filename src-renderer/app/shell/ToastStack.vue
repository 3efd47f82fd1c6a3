<script setup lang="ts">
import { CircleAlert, CircleCheck, Info, X } from '@lucide/vue'
import { ToastAction, ToastClose, ToastDescription, ToastProvider, ToastRoot, ToastViewport } from 'reka-ui'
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
      class="floating toast"
      :data-tone="toast.tone"
      :duration="lifetime(toast)"
      @update:open="dismissToast(toast.id)"
    >
      <component :is="ICONS[toast.tone ?? 'info']" />
      <ToastDescription class="toast-message">{{ toast.message }}</ToastDescription>
      <ToastAction v-if="toast.action" class="toast-action" :alt-text="toast.action.label" @click="toast.action.run()">
        {{ toast.action.label }}
      </ToastAction>
      <ToastClose class="icon-button" :aria-label="t('dismiss')"><X /></ToastClose>
    </ToastRoot>
    <ToastViewport class="toast-stack" :label="t('notifications')" />
  </ToastProvider>
</template>

<style>
.toast-stack {
  position: fixed;
  right: var(--space-4);
  bottom: calc(var(--status-bar) + var(--space-3));
  z-index: var(--layer-toast);
  display: grid;
  gap: var(--space-2);
  width: 380px;
  margin: 0;
  padding: 0;
  outline: 0;
}

.toast {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  padding: 6px 6px 6px var(--space-3);
}

.toast[data-tone='error'] > .lucide {
  color: var(--danger);
}

.toast[data-tone='success'] > .lucide {
  color: var(--success);
}

.toast-message {
  flex: 1;
  max-height: 160px;
  overflow: auto;
  overflow-wrap: anywhere;
}

.toast-action {
  color: var(--accent);
  font-weight: 500;
}
</style>
