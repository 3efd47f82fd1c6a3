import { Menu, type BrowserWindow, type ContextMenuParams, type MenuItemConstructorOptions } from 'electron'
import { z } from 'zod'
import { MENU_ROLES, type MenuEntry, type MenuModel, type MenuRole } from '../../studio/contract'

const entrySchema = z.union([
  z.object({ role: z.enum(MENU_ROLES), label: z.string() }),
  z.object({
    id: z.string(),
    label: z.string(),
    shortcut: z.string().optional(),
    enabled: z.boolean(),
    checked: z.boolean().optional(),
  }),
])
export const menusSchema = z.array(z.object({ label: z.string(), groups: z.array(z.array(entrySchema)) }))

/** The page carries these out. Electron's own reach only the browser's history, of which the editor uses none. */
const HISTORY_KEYS: Partial<Record<MenuRole, string>> = {
  undo: 'Mod+Z',
  redo: process.platform === 'win32' ? 'Mod+Y' : 'Mod+Shift+Z',
}

function toItem(entry: MenuEntry, run: (id: string) => void): MenuItemConstructorOptions {
  // A single ampersand would mark a mnemonic.
  const label = entry.label.replaceAll('&', '&&')
  if ('role' in entry) {
    const { role } = entry
    const shortcut = HISTORY_KEYS[role]
    return shortcut ? toItem({ id: role, label: entry.label, shortcut, enabled: true }, run) : { role, label }
  }
  const { id, enabled, checked, shortcut } = entry
  return {
    id,
    label,
    enabled,
    ...(checked === undefined ? {} : { type: 'checkbox', checked }),
    accelerator: shortcut?.replace('Mod', 'CmdOrCtrl'),
    // Only shown: the page handles the keys, as it must in a browser.
    registerAccelerator: false,
    click(item) {
      // Electron has just toggled the tick. Only the page knows whether anything changes, and then sends new menus.
      if (checked !== undefined) item.checked = checked
      run(id)
    },
  }
}

export function setMenus(menus: MenuModel[], run: (id: string) => void): void {
  const template = menus.map(({ label, groups }): MenuItemConstructorOptions => ({
    label,
    submenu: groups
      .flatMap((group) => [{ type: 'separator' } as const, ...group.map((entry) => toItem(entry, run))])
      .slice(1),
  }))
  const mac = process.platform === 'darwin'
  Menu.setApplicationMenu(
    Menu.buildFromTemplate(mac ? [{ role: 'appMenu' }, ...template, { role: 'windowMenu' }] : template),
  )
}

/** Electron gives text no menu of its own. This one borrows its translated labels from the application's menus. */
export function showTextMenu(window: BrowserWindow, { isEditable, selectionText, editFlags }: ContextMenuParams): void {
  if (!isEditable && !selectionText) return
  const labelled = Menu.getApplicationMenu()?.items.flatMap(({ submenu }) => submenu?.items ?? []) ?? []
  const allowed = { cut: editFlags.canCut, copy: editFlags.canCopy, paste: editFlags.canPaste }
  const items = (['cut', 'copy', 'paste'] as const).map((role) => ({
    role,
    label: labelled.find((item) => item.role === role)?.label,
    enabled: allowed[role],
  }))
  Menu.buildFromTemplate(items).popup({ window })
}
