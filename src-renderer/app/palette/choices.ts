import type { Component } from 'vue'
import { commands, isEnabled } from '../commands'
import { useNavigationStore } from '../navigation'
import type { OutlineEntry } from '../outline'
import { useOutlineStore } from '../outline'
import { candidate } from './rank'
import type { Candidate } from './rank'

export type PaletteMode = 'commands' | 'notes'

export interface Choice {
  key: string
  title: string
  icon?: Component
  note?: OutlineEntry
  shortcut?: string
  checked?: boolean
  run: (options: { aside: boolean }) => unknown
}

export function commandChoices(): Candidate<Choice>[] {
  return commands.value
    .filter((command) => isEnabled(command) && command.id !== 'palette.commands')
    .map(({ id, title, keywords = '', icon, shortcut, checked, run }) =>
      // The id is English, which lets someone find their way back from a language they cannot read.
      candidate(
        { key: id, title: title(), icon, shortcut, checked: checked?.(), run: () => run() },
        title(),
        id,
        keywords,
      ),
    )
}

/** Recently opened notes come first. */
export function noteChoices(): Candidate<Choice>[] {
  const navigation = useNavigationStore()
  const outline = useOutlineStore()
  const recent = navigation.recentPaths.flatMap((path) => outline.fileAt(path) ?? [])
  return [...new Set([...recent, ...outline.entries, ...outline.sources])].map((note) => {
    const { path, title, id } = note
    const choice: Choice = { key: path, title, note, run: (options) => navigation.openNote(path, options) }
    return candidate(choice, title, id, path)
  })
}
