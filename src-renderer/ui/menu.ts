import type { Component } from 'vue'

export interface MenuAction {
  label: string
  icon?: Component
  shortcut?: string
  checked?: boolean
  disabled?: boolean
  run: () => unknown
}

export type MenuItem = MenuAction | 'separator'
