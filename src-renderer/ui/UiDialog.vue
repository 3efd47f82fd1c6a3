<script setup lang="ts">
import { X } from '@lucide/vue'
import { DialogClose, DialogContent, DialogOverlay, DialogPortal, DialogRoot, DialogTitle } from 'reka-ui'
import { t } from './messages'
import { countAsDialog } from './open-dialogs'

/** `bare` leaves out the heading and padding. Buttons go in the `actions` slot. */
const { width = 480, bare = false } = defineProps<{ title: string; width?: number; bare?: boolean }>()
const open = defineModel<boolean>('open', { required: true })
defineEmits<{ closeAutoFocus: [event: Event] }>()
countAsDialog(() => open.value)

/** Esc belongs to the input method while it composes. */
function keepWhileComposing(event: KeyboardEvent): void {
  if (event.isComposing) event.preventDefault()
}

/** Otherwise the first control takes the focus. */
function focusChosen(event: Event): void {
  const chosen = (event.target as HTMLElement).querySelector<HTMLElement>('[data-autofocus]:enabled')
  if (!chosen) return
  event.preventDefault()
  chosen.focus()
}
</script>

<template>
  <DialogRoot v-model:open="open">
    <DialogPortal>
      <!-- Closed by a click, which unlike a pointer event says whether it is the second of a double click. -->
      <DialogOverlay class="ui-dialog-scrim" @click="open = false" />
      <DialogContent
        class="floating ui-dialog"
        :style="{ width: `${width}px` }"
        :aria-describedby="undefined"
        @escape-key-down="keepWhileComposing"
        @pointer-down-outside.prevent
        @open-auto-focus="focusChosen"
        @close-auto-focus="$emit('closeAutoFocus', $event)"
      >
        <DialogTitle :class="bare ? 'visually-hidden' : 'ui-dialog-title'">{{ title }}</DialogTitle>
        <slot v-if="bare" />
        <template v-else>
          <div class="ui-dialog-body"><slot /></div>
          <footer v-if="$slots.actions" class="ui-dialog-actions"><slot name="actions" /></footer>
          <DialogClose class="icon-button ui-dialog-close" :aria-label="t('close')"><X /></DialogClose>
        </template>
      </DialogContent>
    </DialogPortal>
  </DialogRoot>
</template>

<style>
.ui-dialog-scrim {
  position: fixed;
  inset: 0;
  z-index: var(--layer-dialog);
  background: var(--scrim);
}

.ui-dialog-scrim[data-state='open'] {
  animation: appear var(--transition);
}

.floating.ui-dialog {
  position: fixed;
  inset: 12vh 0 auto;
  z-index: var(--layer-dialog);
  display: flex;
  flex-direction: column;
  max-width: calc(100vw - 2 * var(--space-5));
  max-height: 78vh;
  margin: 0 auto;
  overflow: hidden;
  border-radius: var(--radius-dialog);
  outline: 0;
}

.ui-dialog-title {
  padding: var(--space-4) 48px 0 var(--space-4);
}

.ui-dialog-body {
  min-height: 0;
  padding: var(--space-4);
  overflow: auto;
}

.ui-dialog-actions {
  display: flex;
  justify-content: flex-end;
  gap: var(--space-2);
  padding: 0 var(--space-4) var(--space-4);
}

.ui-dialog-close {
  position: absolute;
  top: var(--space-3);
  right: var(--space-3);
}
</style>
