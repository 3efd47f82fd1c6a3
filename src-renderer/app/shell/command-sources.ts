import { useEventListener } from '@vueuse/core'
import { computed, watch } from 'vue'
import type { MenuEntry, MenuModel, MenuName, MenuRole } from '../../../src-main/studio/contract'
import { isMac, matchesShortcut } from '../../ui/shortcuts'
import { bridge, onStudioEvent } from '../bridge'
import { commands, isEnabled, runCommand } from '../commands'
import type { Command } from '../commands'
import { t } from '../messages'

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

function toEntry(command: Command): MenuEntry {
  const { id, shortcut } = command
  return { id, shortcut, label: command.title(), enabled: isEnabled(command), checked: command.checked?.() }
}

function menuModel(name: MenuName): MenuModel {
  const roles = (groups: MenuRole[][] = []): MenuEntry[][] =>
    groups.map((group) => group.map((role) => ({ role, label: t(role) })))
  const listed = commands.value.filter(({ menu }) => menu === name)
  const groups = [...Map.groupBy(listed, ({ id }) => id.split('.')[0]).values()].map((group) => group.map(toEntry))
  return { label: t(name), groups: [...roles(MENUS[name].before), ...groups, ...roles(MENUS[name].after)] }
}

function onKey(event: KeyboardEvent): void {
  if (event.defaultPrevented || event.isComposing) return
  const command = commands.value.findLast(
    (candidate) => candidate.shortcut && matchesShortcut(event, candidate.shortcut) && isEnabled(candidate),
  )
  if (!command) return
  event.preventDefault()
  command.run()
}

function onMouseButton(event: MouseEvent): void {
  const id = MOUSE_BUTTONS[event.button]
  if (!id) return
  // A browser would leave the page.
  event.preventDefault()
  runCommand(id)
}

/** Runs commands from the keyboard, the mouse's side buttons and the native menus, which it keeps up to date. */
export function useCommandSources(): void {
  const menus = computed(() => (Object.keys(MENUS) as MenuName[]).map(menuModel).filter(({ groups }) => groups.length))
  // Compared as text, because rebuilding a native menu closes it.
  watch(
    () => JSON.stringify(menus.value),
    () => void bridge.setMenus?.(menus.value),
    { immediate: true },
  )
  onStudioEvent('command', ({ id }) => runCommand(id))
  useEventListener('keydown', onKey)
  useEventListener('mouseup', onMouseButton)
}
