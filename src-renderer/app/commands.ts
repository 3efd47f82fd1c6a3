import { computed, onScopeDispose, shallowReactive, toValue } from 'vue'
import type { Component, MaybeRefOrGetter } from 'vue'
import type { MenuName } from '../../src-main/studio/contract'
import { shortcutInBrowser } from '../ui/shortcuts'
import { inBrowser } from './bridge'

/** One entry of the list that feeds the menus, the palette, the keyboard and tooltips. */
export interface Command {
  id: string
  title: () => string
  /** Other words that find it in the palette. */
  keywords?: string
  icon?: Component
  /** Such as `Mod+Shift+F`. Mod is Command on macOS and Control elsewhere. */
  shortcut?: string
  /** The native menu that lists it. Commands whose ids start with the same word (`note.`) stand together. */
  menu?: MenuName
  enabled?: () => boolean
  checked?: () => boolean
  run: () => unknown
}

const sources = shallowReactive(new Set<MaybeRefOrGetter<Command[]>>())

function forThisHost(command: Command): Command {
  return inBrowser && command.shortcut ? { ...command, shortcut: shortcutInBrowser(command.shortcut) } : command
}

export const commands = computed<Command[]>(() => [...sources].flatMap((source) => toValue(source)).map(forThisHost))

/** Offers commands until the calling component or store is disposed. */
export function useCommands(source: MaybeRefOrGetter<Command[]>): void {
  sources.add(source)
  onScopeDispose(() => sources.delete(source))
}

export function isEnabled(command: Command): boolean {
  return command.enabled?.() ?? true
}

export function findCommand(id: string): Command | undefined {
  return commands.value.find((command) => command.id === id)
}

export function runCommand(id: string): void {
  const command = findCommand(id)
  if (command && isEnabled(command)) command.run()
}
