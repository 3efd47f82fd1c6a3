import { useEventListener } from '@vueuse/core'
import { computed, watch, type Ref } from 'vue'
import type { MenuEntry, MenuModel, MenuName, MenuRole } from '../../../src-main/studio/contract'
import { openDialogs } from '../../ui/open-dialogs'
import { isMac, matchesShortcut } from '../../ui/shortcuts'
import { bridge, onStudioEvent } from '../bridge'
import { commands, isEnabled, runCommand } from '../commands'
import type { Command } from '../commands'
import { t } from '../messages'
import type { PaletteMode } from '../palette/choices'

const MENUS: Record<MenuName, { before?: MenuRole[][]; after?: MenuRole[][] }> = {
  // On macOS, Quit is in the application's own menu.
  file: { after: isMac ? [] : [['quit']] },
  edit: {
    before: [
      ['undo', 'redo'],
      ['cut', 'copy', 'paste', 'selectAll'],
    ],
  },
  view: { after: [['zoomIn', 'zoomOut', 'resetZoom', 'togglefullscreen']] },
  go: {},
  help: {},
}
const MOUSE_BUTTONS: Record<number, string> = { 3: 'history.back', 4: 'history.forward' }

/** Whether no dialog stands between the user and the command of this id. */
type Reaches = (id: string) => boolean

function toEntry(command: Command, reaches: Reaches): MenuEntry {
  const { id, shortcut } = command
  return {
    id,
    shortcut,
    label: command.title(),
    enabled: isEnabled(command) && reaches(id),
    checked: command.checked?.(),
  }
}

function menuModel(name: MenuName, reaches: Reaches): MenuModel {
  const roles = (groups: MenuRole[][] = []): MenuEntry[][] =>
    groups.map((group) => group.map((role) => ({ role, label: t(role) })))
  const listed = commands.value.filter(({ menu }) => menu === name)
  const groups = [...Map.groupBy(listed, ({ id }) => id.split('.')[0]).values()].map((group) =>
    group.map((command) => toEntry(command, reaches)),
  )
  return { label: t(name), groups: [...roles(MENUS[name].before), ...groups, ...roles(MENUS[name].after)] }
}

function onKey(event: KeyboardEvent, reaches: Reaches): void {
  if (event.defaultPrevented || event.isComposing) return
  const command = commands.value.findLast(
    (candidate) => candidate.shortcut && matchesShortcut(event, candidate.shortcut) && isEnabled(candidate),
  )
  if (!command) return
  // Behind a dialog too, or the browser would take the keys as its own.
  event.preventDefault()
  if (reaches(command.id)) command.run()
}

function onMouseButton(event: MouseEvent, reaches: Reaches): void {
  const id = MOUSE_BUTTONS[event.button]
  if (!id) return
  // A browser would leave the page.
  event.preventDefault()
  if (reaches(id)) runCommand(id)
}

/** The editor answers the event from its own history; a plain field leaves it to the browser. */
function stepInHistory(step: 'undo' | 'redo'): void {
  const inputType = step === 'undo' ? 'historyUndo' : 'historyRedo'
  const field = document.activeElement
  const event = new InputEvent('beforeinput', { inputType, bubbles: true, cancelable: true })
  if (field?.matches(':read-write') && field.dispatchEvent(event)) document.execCommand(step)
}

/** Runs commands from the keyboard, the mouse's side buttons and the native menus, which it keeps up to date. */
export function useCommandSources(palette: Ref<PaletteMode | undefined>): void {
  // The palette is a dialog too, but turns from commands to notes and back.
  const reaches: Reaches = (id) => openDialogs.value === 0 || (!!palette.value && id.startsWith('palette.'))
  const menus = computed(() =>
    (Object.keys(MENUS) as MenuName[]).map((name) => menuModel(name, reaches)).filter(({ groups }) => groups.length),
  )
  // Compared as text, because rebuilding a native menu closes it.
  watch(
    () => JSON.stringify(menus.value),
    () => void bridge.setMenus?.(menus.value),
    { immediate: true },
  )
  onStudioEvent('command', ({ id }) => {
    if (id === 'undo' || id === 'redo') stepInHistory(id)
    else if (reaches(id)) runCommand(id)
  })
  useEventListener('keydown', (event) => onKey(event, reaches))
  useEventListener('mouseup', (event) => onMouseButton(event, reaches))
}
